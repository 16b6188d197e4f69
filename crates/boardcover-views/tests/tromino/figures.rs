use std::collections::HashMap;

use boardcover::{
    Count, Size, Square,
    tromino::{Board, Tiling, counting::count_by_hole},
};
use boardcover_views::{
    scene::{Layer, Paint, Role, Scene, Surface, Viewport},
    tromino::solve::{
        Colouring, Legend, Look, Numbering, TilingFigure, heat_figure, piece_facts,
        question_figure, tiling_figure, tiling_text,
    },
};

use crate::{board, with_every_hole};

const SURFACE: Surface = Surface { width: 640.0, height: 640.0, pixel_ratio: 1.0 };
const COLOURINGS: [Colouring; 4] =
    [Colouring::Shape, Colouring::Depth, Colouring::Order, Colouring::Neighbours];

fn look(board: Board, colouring: Colouring) -> Look {
    Look { colouring, numbering: Numbering::On, viewport: Viewport::whole(board.size()) }
}

fn figure(board: Board, colouring: Colouring) -> TilingFigure {
    tiling_figure(board, look(board, colouring), SURFACE)
}

/// Every filled polygon, bottom first.
fn polygons(scene: &Scene) -> Vec<(Vec<(f64, f64)>, Paint)> {
    let mut polygons = Vec::new();
    for layer in &scene.layers {
        let Layer::Fill { path, paint, .. } = layer else { continue };
        for outline in
            path.to_string().split_terminator('Z').filter(|outline| !outline.contains('C'))
        {
            let numbers: Vec<f64> =
                outline[1..].split(['L', ' ']).map(|number| number.parse().unwrap()).collect();
            polygons.push((numbers.chunks(2).map(|point| (point[0], point[1])).collect(), *paint));
        }
    }
    polygons
}

/// The paint on top in the middle of each square that is wholly in sight, under any argument's mark.
fn paints(scene: &Scene) -> HashMap<Square, Paint> {
    let (frame, mut paints) = (scene.frame, HashMap::new());
    for (points, paint) in polygons(scene).into_iter().filter(|it| it.1 != Role::Bad.into()) {
        let lines = |along: fn(&(f64, f64)) -> f64, edge: f64| {
            let at = points.iter().map(|point| ((along(point) - edge) / frame.cell).round() as u32);
            at.clone().min().unwrap()..at.max().unwrap()
        };
        for row in lines(|point| point.1, frame.top) {
            for square in lines(|point| point.0, frame.left).map(|col| Square::new(row, col)) {
                let (x, y) = frame.centre(square);
                let edges = points.iter().zip(points.iter().cycle().skip(1));
                let crossings = edges.filter(|(a, b)| a.0 > x && (a.1 > y) != (b.1 > y)).count();
                if crossings % 2 == 1 {
                    paints.insert(square, paint);
                }
            }
        }
    }
    paints
}

fn numbers(scene: &Scene) -> Vec<u64> {
    let labels = scene.layers.iter().filter_map(|layer| match layer {
        Layer::Labels { labels, paint, .. } if *paint != Role::Muted.into() => Some(labels),
        _ => None,
    });
    labels.flatten().map(|label| label.text.parse().unwrap()).collect()
}

fn assert_neighbours_differ(board: Board, scene: &Scene) {
    let (tiling, paints) = (Tiling::new(board).unwrap(), paints(scene));
    for (&square, paint) in &paints {
        for next in
            [Square::new(square.row + 1, square.col), Square::new(square.row, square.col + 1)]
        {
            if let Some(other) = paints.get(&next) {
                let is_one_piece = tiling.piece_at(square) == tiling.piece_at(next);
                assert_eq!(paint == other, is_one_piece, "{board:?} at {square}");
            }
        }
    }
}

#[test]
fn touching_pieces_differ_in_the_neighbours_colouring() {
    let sizes = (2..=17).flat_map(|rows| (2..=17).map(move |cols| (rows, cols)));
    let boards =
        sizes.chain([(21, 21), (23, 23)]).flat_map(|(rows, cols)| with_every_hole(rows, cols));
    for board in boards.filter(|board| board.obstacle().is_none()) {
        assert_neighbours_differ(board, &figure(board, Colouring::Neighbours).scene);
    }
}

#[test]
fn panning_changes_no_neighbours_colour() {
    let board = board(2000, 2003, Some(Square::new(1000, 1000)));
    let seen_from = |row, col| {
        let viewport = Viewport { row, col, magnification: 50.0 };
        let look = Look { viewport, ..look(board, Colouring::Neighbours) };
        paints(&tiling_figure(board, look, SURFACE).scene)
    };
    let (here, there) = (seen_from(1000.0, 1000.0), seen_from(1013.0, 983.0));
    let shared: Vec<_> = here.keys().filter(|square| there.contains_key(square)).collect();
    assert!(shared.len() > 400 && shared.iter().all(|square| here[square] == there[square]));
}

#[test]
fn shapes_and_depths_are_painted_as_the_legend_says() {
    let board = board(32, 32, Some(Square::new(9, 20)));
    for colouring in [Colouring::Shape, Colouring::Depth] {
        let figure = figure(board, colouring);
        let seen = paints(&figure.scene);
        Tiling::new(board).unwrap().tile(&mut |laid| {
            let expected = match &figure.legend {
                Legend::Shapes { paints } => paints[laid.piece.shape.number() as usize - 1],
                Legend::Depths { first: 0, paints } => paints[laid.depth as usize],
                other => panic!("{other:?}"),
            };
            assert!(laid.piece.squares().iter().all(|square| seen[square] == expected));
        });
    }
}

#[test]
fn numbers_show_when_they_fit_and_follow_the_numbering() {
    let small = board(4, 4, Some(Square::new(1, 1)));
    let shown = |numbering| {
        let look = Look { numbering, ..look(small, Colouring::Shape) };
        numbers(&tiling_figure(small, look, SURFACE).scene)
    };
    assert_eq!(shown(Numbering::On), [1, 2, 3, 4, 5]);
    assert_eq!(shown(Numbering::Exercise), [2, 3, 4, 5, 6, 1]);
    assert!(shown(Numbering::Off).is_empty());
    assert!(numbers(&figure(board(64, 64, small.hole()), Colouring::Shape).scene).is_empty());
    assert!(
        numbers(&question_figure(small, look(small, Colouring::Shape), SURFACE).scene).is_empty()
    );
}

#[test]
fn the_far_corner_of_k_30_has_exact_numbers() {
    let (side, last) = (1 << 30, Square::new((1 << 30) - 1, (1 << 30) - 1));
    let board = board(side, side, Some(Square::new(0, 0)));
    let magnification = Viewport::most_magnification(board.size());
    let viewport = Viewport { row: side.into(), col: side.into(), magnification };
    let look = Look { viewport, ..look(board, Colouring::Neighbours) };
    let scene = tiling_figure(board, look, SURFACE).scene;
    assert_eq!(numbers(&scene).last(), Some(&384_307_168_202_282_325));
    assert_neighbours_differ(board, &scene);
    assert_eq!(piece_facts(board, look, last).unwrap().number, 384_307_168_202_282_325);
    let text = tiling_text(board, look, true);
    assert!(text.starts_with("r1073741821c1073741821 … r1073741824c1073741824\n"));
    assert!(text.ends_with(" 384307168202282325\n") && text.lines().count() == 5);
}

#[test]
fn a_figure_stays_small_and_inside_its_frame_at_every_zoom() {
    let hole = Some(Square::new(1, 1));
    let boards = [
        (1 << 30, 1 << 30, hole),
        (4096, 4093, hole),
        (4095, 4095, None),
        (2, 4094, hole),
        (4096, 4096, None),
        (1, 1, Some(Square::new(0, 0))),
    ];
    for (board, colouring) in boards
        .map(|(rows, cols, hole)| board(rows, cols, hole))
        .into_iter()
        .flat_map(|board| COLOURINGS.map(|colouring| (board, colouring)))
    {
        let mut look = look(board, colouring);
        while look.viewport.magnification <= Viewport::most_magnification(board.size()) {
            let scene = tiling_figure(board, look, SURFACE).scene;
            let (polygons, area) = (polygons(&scene), scene.frame.area.inset(-1.0));
            assert!((1..10_000).contains(&polygons.len()), "{board:?} {look:?}");
            for (points, paint) in polygons {
                // The arrow to a hidden hole is wider than a thin board.
                let is_arrow = paint == Role::Ink.into() && board.size().rows() == 2;
                let area = if is_arrow { area.inset(-20.0 * SURFACE.pixel_ratio) } else { area };
                assert!(points.iter().all(|&at| area.contains(at)), "{board:?} {look:?}");
            }
            look.viewport.magnification *= 3.0;
        }
    }
}

#[test]
fn zoomed_out_the_legend_cites_true_numbers() {
    let board = board(1024, 1024, Some(Square::new(0, 0)));
    let figure = figure(board, Colouring::Order);
    // The last large L is that of the sub-board at the bottom right, whose pieces end the tiling.
    let last = board.piece_count() + 1 - (4 * u64::from(figure.scale).pow(2) - 1) / 3;
    assert_eq!(figure.legend, Legend::Order { first: 1.into(), last: last.into() });
}

#[test]
fn an_impossible_board_shades_exactly_the_holes_that_work() {
    for refused in [
        board(5, 5, None),
        board(2, 11, None),
        board(5, 8, None),
        board(6, 7, Some(Square::new(0, 0))),
    ] {
        let figure = figure(refused, Colouring::Shape);
        for (square, seen) in paints(&figure.scene) {
            let works = Board::new(refused.size(), Some(square)).unwrap().obstacle().is_none();
            assert_eq!(figure.legend == Legend::GoodHoles { paint: seen }, works);
        }
    }
}

#[test]
fn the_largest_heat_map_spans_its_counts() {
    let (size, mut counts) = (Size::square(14).unwrap(), Vec::<Count>::new());
    count_by_hole(size, &mut counts, &mut || false).unwrap();
    let board = Board::new(size, None).unwrap();
    let figure = heat_figure(board, look(board, Colouring::Shape), SURFACE, &counts);
    let [least, most] = [counts.iter().min(), counts.iter().max()].map(|it| it.unwrap().clone());
    assert_eq!(figure.legend, Legend::Amounts { least, most });
    assert_eq!(paints(&figure.scene)[&Square::new(0, 13)], Paint::ramp(1.0));
}
