use boardcover::{
    InputError, Size,
    link::{self, Param, Reading, State, TrominoSolve},
    scene::{Frame, Surface, Viewport},
};
use proptest::{prelude::*, test_runner::RngSeed};

const SURFACE: Surface = Surface { width: 700.0, height: 640.0, pixel_ratio: 1.0 };

fn read(params: &[(Param, &str)]) -> (Reading, Viewport) {
    let reading = link::read(&[&[(Param::Puzzle, "tromino")], params].concat());
    let State::TrominoSolve(state) = reading.state.clone() else { panic!("{reading:?}") };
    (reading, state.look.viewport)
}

#[test]
fn a_link_gives_the_viewport() {
    assert_eq!(read(&[]).1, Viewport::whole(Size::CHESSBOARD));
    let (reading, viewport) = read(&[(Param::Zoom, "150"), (Param::At, "R3C5-25-80")]);
    assert_eq!(viewport, Viewport { row: 2.25, col: 4.8, magnification: 1.5 });
    assert_eq!(reading.link[2], (Param::At, "r3c5-25-80".into()));
    assert_eq!(read(&[(Param::At, "r3c5-50-50")]).0.link[1], (Param::At, "r3c5".into()));
}

#[test]
fn a_bad_viewport_is_refused() {
    let cause = |param, value| read(&[(param, value)]).0.error.unwrap().cause;
    assert_eq!(cause(Param::Zoom, "201"), InputError::TooLarge { most: 200.into() });
    assert_eq!(cause(Param::Zoom, "2"), InputError::TooSmall { least: 100.into() });
    assert!(matches!(cause(Param::At, "r9c1"), InputError::OffBoard { .. }));
    assert!(matches!(cause(Param::At, "r1c1-5"), InputError::NotASquare { .. }));
    assert_eq!(cause(Param::At, "r1c1-5-100"), InputError::TooLarge { most: 99.into() });
}

fn sizes() -> impl Strategy<Value = Size> {
    let powers = (0..=30u32).prop_map(|k| Size::square(1u32 << k).unwrap());
    prop_oneof![powers, (1..=4096u32, 1..=4096u32).prop_map(|(r, c)| Size::new(r, c).unwrap())]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..Default::default() })]

    #[test]
    fn every_view_that_gestures_reach_survives_its_link(
        size in sizes(),
        moves in prop::collection::vec((prop::array::uniform4(-300.0..900.0), 0.3..40.0), 1..12),
    ) {
        let mut viewport = Viewport::whole(size);
        for ([x, y, to_x, to_y], factor) in moves {
            viewport = viewport.moved(size, SURFACE, (x, y), (to_x, to_y), factor);
            let (n, values) = (size.to_string(), TrominoSolve::viewport_params(size, viewport));
            let params = [Param::Zoom, Param::At].into_iter().zip(values.iter().map(String::as_str));
            let (reading, linked) = read(&params.chain([(Param::N, &*n)]).collect::<Vec<_>>());
            prop_assert_eq!(reading.error, None);
            let cell = Frame::zoomed(size, SURFACE, viewport).cell;
            let drift = (linked.row - viewport.row).hypot(linked.col - viewport.col) * cell;
            prop_assert!(values.is_empty() || drift < 2.0, "{drift} pixels");
            prop_assert!((linked.magnification - viewport.magnification).abs() <= 0.005);
        }
    }

    #[test]
    fn zooming_keeps_the_point_under_the_pointer(x in 200.0..500.0, y in 200.0..500.0) {
        let size = Size::square(1 << 30).unwrap();
        let under = |viewport| {
            let frame = Frame::zoomed(size, SURFACE, viewport);
            ((x - frame.left) / frame.cell, (y - frame.top) / frame.cell)
        };
        let start = Viewport::whole(size);
        let end = (0..28).fold(start, |at, _| at.moved(size, SURFACE, (x, y), (x, y), 2.0));
        let [before, after]: [(f64, f64); 2] = [under(start), under(end)];
        prop_assert!((before.0 - after.0).hypot(before.1 - after.1) < 0.01);
    }
}
