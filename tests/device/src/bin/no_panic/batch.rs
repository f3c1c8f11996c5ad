use core::hint::black_box;

use pocketgrid::batch::{self, Batch, Error, Job, Reply, Usage};
use pocketgrid_device::{any, keep, show};

pub fn run() {
    match any::<&str>().parse::<Job>() {
        Ok(job) => run_job(&job),
        Err(error) => show(error),
    }
    run_job(&Job::sudoku(&any()));

    batch::replies(any()).for_each(show);
    let mut batch = black_box(Batch::new());
    keep(batch.answer(any()));
    show(Error::long_line(any()));
    show(batch.refuse_long_line(any()));

    for usage in black_box(Usage::ALL) {
        keep((usage.name(), usage.summary(), usage.example()));
        show(usage);
    }
}

fn run_job(job: &Job) {
    let job = black_box(job);
    keep((job.pizza(), job.knight(), job.grid()));
    let reply = black_box(Reply::new(any(), job.run()));
    keep((reply.line(), reply.is_error()));
    keep(reply.result().map(|answer| answer.grid()));
    show(reply);
}
