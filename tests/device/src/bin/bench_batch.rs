//! Job lines: the worst slice of each kind of job, what slicing adds, and the cost of a whole line.
#![no_std]
#![no_main]

use core::fmt::{self, Write};

use heapless::String;
use pocketgrid::batch::{
    Answer, Arguments, Batch, Error, Job, Kind, LineBuffer, MAX_ANSWER_LEN, MAX_JOB_LEN, Usage,
    Worker,
};
use pocketgrid::pizza::Pizza;
use pocketgrid::sudoku::{
    Candidates, Cell, Explainer, Generator, Grid, Practice, Puzzle, Step, Symmetry, Tutor,
};
use pocketgrid_device::{Row, benchmark, keep, puzzles};

benchmark!(run);

/// Each job's row, and how the answer to its example starts, in the order of `Usage::ALL`.
#[rustfmt::skip]
const JOBS: [(&str, &str); 15] = [
    ("jobs: one slice of `pizza`", "pizza 3"),
    ("jobs: one slice of `pizza-exact`", "pizza-exact 3"),
    ("jobs: one slice of `pizza-cut`", "pizza-cut h1 v1"),
    ("jobs: one slice of `knight`", "knight 0.0625"),
    ("jobs: one slice of `knight-ln`", "knight-ln -2.77258872"),
    ("jobs: one slice of `knight-at`", "knight-at 0.015625"),
    ("jobs: one slice of `sudoku`", "sudoku 534678912672195348198342567859761423426853791"),
    ("jobs: one slice of `sudoku-count`", "sudoku-count 2"),
    ("jobs: one slice of `sudoku-candidates`", "sudoku-candidates 5 3 124 26 7 2468 1489 1249 "),
    ("jobs: one slice of `sudoku-propagate`", "sudoku-propagate 5 3 4 6 7 8 9 1 2 6 "),
    ("jobs: one slice of `sudoku-hint`", "sudoku-hint "),
    ("jobs: one slice of `sudoku-grade`", "sudoku-grade easy"),
    ("jobs: one slice of `sudoku-new`", "sudoku-new "),
    ("jobs: one slice of `sudoku-rate`", "sudoku-rate 1.2 hidden-single"),
    ("jobs: one slice of `sudoku-find`", "sudoku-find pointing r9c1<>2 "),
];

const _: () = assert!(JOBS.len() == Usage::ALL.len());

const STATE: usize = size_of::<Worker>();
const STACK: usize = 1536;
/// Instructions to blank a solver and hand over an answer, however small the job.
const FIXED_COST: u64 = 6000;

/// Has no solution, and drives the search into its costliest check.
const REFUTED_LATE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

/// Rated 7.2.
const NEEDS_CHAINS: &str =
    ".........18........6....5.......29....965.427..51...6.9.62....8.....9..5...4876..";

/// Has 17 givens, so it has about as many candidates to list or delete as a puzzle can.
const FEWEST_GIVENS: &str =
    ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";

type Line = String<MAX_JOB_LEN>;
type Writer<'a> = &'a dyn Fn(&mut Line) -> fmt::Result;

fn run() {
    let worker = &mut Worker::new();
    examples(worker);
    positions(worker);

    let mut parse = Row::new("job lines: parse a plain line at the limits", "", 0);
    let mut direct = Row::new("jobs: those lines, by the solvers' own calls", "", 0);
    let mut blocking = Row::new("jobs: the same by `Job::run`", "", 0);
    let mut sliced = Row::new("jobs: the same by `step(1)`", "", STATE);
    let mut excess = Row::new("jobs: what `Job::run` adds beyond 5%", "", 0);
    for (usage, (name, _)) in Usage::ALL.iter().zip(JOBS) {
        let mut slice = Row::new(name, "", STATE);
        for_each_large_line(usage, |line| {
            let job: Job = parse.measure(|| line.parse()).unwrap();
            let result = work_in_slices(worker, &job, &mut slice);
            direct.measure(|| call_solver(&job));
            assert_eq!(blocking.measure(|| job.run()), result);
            assert_eq!(sliced.measure(|| work(worker, &job)), result);
            excess.record(blocking.last().saturating_sub(direct.last() * 105 / 100));
        });
        (slice.within_slice_limit())
            .within_ram(STACK, 6 * 1024 + STACK)
            .report();
    }
    parse.within_slice_limit().report();
    excess.within("m0:s", FIXED_COST).within("m4:3", FIXED_COST);
    blocking.within_ram(6 * 1024 + STACK, 6 * 1024 + STACK);
    for row in [direct, blocking, sliced] {
        row.report();
    }
}

/// Small inputs from bytes to text, so the rows show what reading and printing cost, and the RAM and
/// flash of firmware that takes every job.
fn examples(worker: &mut Worker) {
    let mut blocking = Row::new("job lines: parse, run and print a small job", "batch", 0);
    let mut sliced = Row::new("job lines: a small job in a `Worker`", "batch", STATE);
    let mut batch = Batch::new();
    for (usage, (_, expected)) in Usage::ALL.iter().zip(JOBS) {
        let mut line = Line::new();
        write!(line, "{} {}", usage.name(), usage.example()).unwrap();
        let [mut first, mut second] = [const { String::<MAX_ANSWER_LEN>::new() }; 2];
        blocking.measure(|| batch.answer(&line).map(|reply| write!(first, "{reply}")));
        sliced.measure(|| {
            let reply = batch.answer_with(&line, |job| work(worker, job));
            reply.map(|reply| write!(second, "{reply}"))
        });
        assert!(first.starts_with(expected) && first == second, "{first}");
    }
    blocking.report();
    sliced.report();

    let mut buffer = LineBuffer::<MAX_JOB_LEN>::new();
    let mut end = Row::new(
        "job lines: end the longest line from a serial port",
        "",
        size_of_val(&buffer),
    );
    (0..MAX_JOB_LEN).for_each(|_| assert!(buffer.push(b'A').is_none()));
    let length = end.measure(|| buffer.push(b'\n').map(|line| line.map(str::len)));
    assert_eq!(length, Some(Ok(MAX_JOB_LEN)));
    end.within_slice_limit().report();
}

/// Each one-line form at its longest, in each job that takes a position.
fn positions(worker: &mut Worker) {
    let mut parse = Row::new("job lines: parse a position", "", 0);
    let mut slice = Row::new("jobs: one slice on a position", "", STATE);
    let givens: Grid = FEWEST_GIVENS.parse().unwrap();
    let forms: [(Writer<'_>, bool); 7] = [
        // The pairs close a ring, so hardly any set of the first row's digits can be passed over.
        (
            &|line| {
                line.write_str("12 23 34 45 56 67 78 89 19")?;
                (9..81).try_for_each(|_| line.write_str(" 123456789"))
            },
            false,
        ),
        // Once the 9 is placed, every set of the first row's other digits uses up its cells.
        (
            &|line| {
                line.write_str("123456789 1 2 3 4 5 6 7 8")?;
                (9..81).try_for_each(|_| line.write_str(" 123456789"))
            },
            false,
        ),
        (
            &|line| write!(line, "{}", Candidates::new(&Grid::EMPTY)),
            false,
        ),
        (
            &|line| (0..81).try_for_each(|_| line.write_str("123456789")),
            false,
        ),
        (&|line| write_library_line(&Grid::EMPTY, line), false),
        (&|line| write!(line, "{}", Candidates::new(&givens)), true),
        (&|line| write_library_line(&givens, line), true),
    ];
    for (name, limit) in [
        ("sudoku-count", "2"),
        ("sudoku-candidates", ""),
        ("sudoku-propagate", ""),
        ("sudoku-hint", ""),
        ("sudoku-grade", ""),
        ("sudoku-rate", ""),
        ("sudoku-find w-wing", ""),
    ] {
        for (write_cells, is_puzzle) in forms {
            let mut line = Line::new();
            write!(line, "{name} ").unwrap();
            write_cells(&mut line).unwrap();
            write!(line, " {limit}").unwrap();
            let job: Job = parse.measure(|| line.parse()).unwrap();
            let result = work_in_slices(worker, &job, &mut slice);
            assert!(result.is_ok() || !is_puzzle && result == Err(Error::TooFewGivens));
        }
    }
    parse.within_slice_limit().report();
    (slice.within_slice_limit())
        .within_ram(STACK, 6 * 1024 + STACK)
        .report();
}

/// Deletes false candidates, as many as the manual allows for one slice.
fn write_library_line(givens: &Grid, line: &mut Line) -> fmt::Result {
    let (candidates, solution) = (Candidates::new(givens), givens.solve().unwrap());
    let all =
        Cell::all().flat_map(|cell| candidates.get(cell).iter().map(move |digit| (cell, digit)));
    write!(line, ":0000:x:{givens}:")?;
    for (cell, digit) in all
        .filter(|&(cell, digit)| solution.get(cell) != Some(digit))
        .take(400)
    {
        write!(line, "{digit}{}{} ", cell.row() + 1, cell.column() + 1)?;
    }
    line.write_str("::")
}

fn work_in_slices(worker: &mut Worker, job: &Job, slice: &mut Row) -> Result<Answer, Error> {
    slice.measure(|| worker.load(job));
    loop {
        if let Some(result) = slice.measure(|| worker.step(1)) {
            return result;
        }
    }
}

fn work(worker: &mut Worker, job: &Job) -> Result<Answer, Error> {
    worker.load(job);
    loop {
        if let Some(result) = worker.step(1) {
            return result;
        }
    }
}

/// The inputs that cost each solver most in its own benchmark.
fn for_each_large_line(usage: &Usage, mut each: impl FnMut(&str)) {
    let mut job = |arguments: fmt::Arguments<'_>| {
        let mut line = Line::new();
        write!(line, "{} {arguments}", usage.name()).unwrap();
        each(&line);
    };
    let hard = || puzzles::hard().take(2).chain([puzzles::slow_to_grade()]);
    let open = [Grid::EMPTY, REFUTED_LATE.parse().unwrap()];
    match usage.kind() {
        Kind::Pizza | Kind::PizzaExact | Kind::PizzaCut => {
            const FULL: u64 = (1 << 50) - 1;
            let patterns: [fn(usize) -> u64; 4] = [
                |_| FULL,
                |_| 1 << 49,
                |row| 1 << row,
                |row| (FULL / 3) << (row % 2),
            ];
            for pattern in patterns {
                let rows: [u64; 50] = core::array::from_fn(pattern);
                job(format_args!("{} 10", Pizza::from_rows(&rows, 50).unwrap()));
            }
        }
        Kind::Knight | Kind::KnightLn => {
            (24..=25).for_each(|size| job(format_args!("{size} 100 0 1")))
        }
        Kind::KnightAt => (24..=25).for_each(|size| job(format_args!("{size} 100 0 1 23 22"))),
        Kind::SudokuCount => (hard().chain(open)).for_each(|grid| job(format_args!("{grid} 100"))),
        Kind::SudokuNew => {
            for grade in ["easy", "hard", "diabolical"] {
                job(format_args!("{} {grade}", u64::MAX));
            }
            job(format_args!("1 pointing"));
        }
        Kind::SudokuFind => {
            let grid = stuck(&NEEDS_CHAINS.parse().unwrap());
            for technique in ["finned-jellyfish", "xy-chain", "dynamic-forcing-chains"] {
                job(format_args!("{technique} {grid}"));
            }
        }
        Kind::SudokuHint | Kind::SudokuRate => {
            job(format_args!("{}", stuck(&NEEDS_CHAINS.parse().unwrap())));
            job(format_args!("{}", puzzles::easy().next().unwrap()));
        }
        _ => {
            let full = puzzles::slow_to_grade().solve().unwrap();
            (hard().chain(open).chain([full])).for_each(|grid| job(format_args!("{grid}")));
        }
    }
}

/// The grid with every digit that plain hints find.
fn stuck(givens: &Grid) -> Grid {
    let mut grid = *givens;
    let hints = Puzzle::new(givens).unwrap().hints();
    for (cell, digit) in hints.filter_map(|hint| hint.placement()) {
        grid.set(cell, Some(digit));
    }
    grid
}

/// What the job would be without a `Worker`.
fn call_solver(job: &Job) {
    match (*job.arguments(), job.kind()) {
        (Arguments::Pizza { pizza, pieces }, Kind::PizzaCut) => {
            keep(pizza.cuttings(pieces).map(|mut plans| plans.next()));
        }
        (Arguments::Pizza { pizza, pieces }, _) => keep(pizza.ways(pieces)),
        (Arguments::Knight { knight, moves }, Kind::KnightLn) => keep(knight.ln_survival(moves)),
        (Arguments::Knight { knight, moves }, _) => keep(knight.survival(moves)),
        (
            Arguments::KnightAt {
                knight,
                moves,
                row,
                column,
            },
            _,
        ) => keep(knight.landing_chance(moves, row, column)),
        (Arguments::Sudoku { grid }, Kind::Sudoku) => keep(grid.solve()),
        (Arguments::Sudoku { grid }, Kind::SudokuCandidates) => keep(Candidates::new(&grid)),
        (Arguments::Sudoku { grid }, Kind::SudokuPropagate) => {
            keep(Candidates::new(&grid).propagate())
        }
        (Arguments::Sudoku { grid }, Kind::SudokuGrade) => {
            keep(Puzzle::new(&grid).map(|puzzle| puzzle.grade()))
        }
        (Arguments::Sudoku { grid }, Kind::SudokuHint) => keep(Puzzle::new(&grid).map(|puzzle| {
            let mut explainer = const { Explainer::new() };
            explainer.load(&puzzle);
            keep(explainer.step(u32::MAX));
        })),
        (Arguments::Sudoku { grid }, Kind::SudokuRate) => keep(Puzzle::new(&grid).map(|puzzle| {
            let mut tutor = const { Tutor::new() };
            tutor.load(&puzzle);
            while !matches!(tutor.step(u32::MAX), Step::Done) {}
        })),
        (Arguments::SudokuCount { grid, limit }, _) => keep(grid.count_solutions(limit)),
        (Arguments::SudokuNew { seed, grade }, _) => {
            keep(Puzzle::generate(seed, grade, Symmetry::None))
        }
        (
            Arguments::SudokuPractice {
                seed,
                technique,
                symmetry,
                ..
            },
            _,
        ) => {
            let (mut practice, mut generator, mut tutor) =
                const { (Practice::new(), Generator::new(), Tutor::new()) };
            practice.load(seed, technique, symmetry).unwrap();
            while practice
                .step(&mut generator, &mut tutor, u32::MAX)
                .is_none()
            {}
        }
        (
            Arguments::SudokuFind {
                techniques,
                position,
                ..
            },
            _,
        ) => {
            let mut tutor = const { Tutor::new() };
            tutor.limit(techniques);
            tutor
                .load_position(&Puzzle::new(&position.givens()).unwrap(), &position)
                .unwrap();
            keep(tutor.step(u32::MAX));
        }
        (_, kind) => unreachable!("{kind:?}"),
    }
}
