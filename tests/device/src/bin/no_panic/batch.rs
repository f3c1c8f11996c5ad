use core::hint::black_box;

use pocketgrid::batch::{self, Batch, Error, Job, Kind, LineBuffer, Reply, Usage, Value, Worker};
use pocketgrid::sudoku::Position;
use pocketgrid_device::{any, keep, show};

pub fn run() {
    match any::<&str>().parse::<Job>() {
        Ok(job) => run_job(&job),
        Err(Error::UnknownJob { found, .. }) => show(found),
        Err(error) => show(error),
    }
    run_job(&Job::sudoku(&any()));
    keep(Job::on_grid(black_box(Kind::Sudoku), &any()));
    keep(Job::on_position(
        black_box(Kind::Sudoku),
        &black_box(Position::new(&any())),
    ));

    batch::replies(any()).for_each(show);
    batch::replies_with(any(), Job::run).for_each(show);
    let mut batch = black_box(Batch::new());
    keep(batch.answer(any()));
    keep(batch.answer_with(any(), Job::run));
    show(batch.refuse(Error::long_line(any())));
    show(batch.refuse_long_line(any()));

    let mut buffer = LineBuffer::<80>::new();
    keep(black_box(&mut buffer).push(any()));
    keep(black_box(&buffer).is_in_line());
    black_box(&mut buffer).mark_overrun();

    keep(Usage::named(any()));
    for usage in black_box(Usage::ALL) {
        keep((usage.name(), usage.summary(), usage.example()));
        keep(usage.kind().name());
        show(usage);
    }
}

fn run_job(job: &Job) {
    let job = black_box(job);
    keep((job.kind(), job.arguments()));
    keep((job.pizza(), job.knight(), job.grid(), job.position()));

    let mut worker = Worker::new();
    black_box(&mut worker).load(job);
    keep(black_box(&mut worker).step(any()));

    let reply = black_box(Reply::new(any(), job.run()));
    keep((reply.line(), reply.is_error()));
    if let Ok(answer) = reply.result() {
        keep((answer.kind(), answer.grid()));
        if let Value::Step(finding) = answer.value() {
            show(finding.lesson());
            show(finding);
        }
        show(answer.value());
        show(answer);
    }
    show(reply);
}
