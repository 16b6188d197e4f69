use std::any::Any;

use boardcover::{InputError, Size};
use boardcover_views::{
    link::{self, Link, Refusal},
    scene::{Frame, Surface, Viewport},
    tromino::solve::{TrominoSolve, viewport_params},
};
use proptest::{prelude::*, test_runner::RngSeed};

const SURFACE: Surface = Surface { width: 700.0, height: 640.0, pixel_ratio: 1.0 };

fn read(params: &[(&str, &str)]) -> (Link, Viewport) {
    let link = link::read(&[&[("puzzle", "tromino")], params].concat(), &["en"]);
    let state: &TrominoSolve = (&*link.state as &dyn Any).downcast_ref().unwrap();
    let viewport = state.look.viewport;
    (link, viewport)
}

#[test]
fn a_link_gives_the_viewport() {
    assert_eq!(read(&[]).1, Viewport::whole(Size::CHESSBOARD));
    let (reading, viewport) = read(&[("zoom", "150"), ("at", "R3C5-25-80")]);
    assert_eq!(viewport, Viewport { row: 2.25, col: 4.8, magnification: 1.5 });
    assert_eq!(reading.written[2], ("at", "r3c5-25-80".into()));
    assert_eq!(read(&[("at", "r3c5-50-50")]).0.written[1], ("at", "r3c5".into()));
}

#[test]
fn a_bad_viewport_is_refused() {
    let cause = |param, value| match read(&[(param, value)]).0.error.unwrap().cause {
        Refusal::Input(cause) => cause,
        other => panic!("{other}"),
    };
    assert_eq!(cause("zoom", "201"), InputError::TooLarge { most: 200.into() });
    assert_eq!(cause("zoom", "2"), InputError::TooSmall { least: 100.into() });
    assert!(matches!(cause("at", "r9c1"), InputError::OffBoard { .. }));
    assert!(matches!(cause("at", "r1c1-5"), InputError::NotASquare { .. }));
    assert_eq!(cause("at", "r1c1-5-100"), InputError::TooLarge { most: 99.into() });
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
            let (n, values) = (size.to_string(), viewport_params(size, viewport));
            let params = ["zoom", "at"].into_iter().zip(values.iter().map(String::as_str));
            let (reading, linked) = read(&params.chain([("n", &*n)]).collect::<Vec<_>>());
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
