//! The Analyse room's jobs.

use errors::Report;
use solvers::find::{Finding, find, practice};

use crate::messages::{Reply, Request};

pub async fn run(request: Request, job: &solvers::Job<'_, Reply>) -> Result<(), Report> {
    match request {
        Request::Find(question) => {
            find(job, &question, &mut |finding| job.reply(Reply::Finding(finding))).await
        }
        Request::Cases(questions) => {
            for (case, question) in questions {
                let report = &mut |finding| {
                    if let Finding::Found(found) = finding {
                        job.reply(Reply::Case(case, Ok(found)));
                    }
                };
                if let Err(error) = find(job, &question, report).await {
                    job.reply(Reply::Case(case, Err(error)));
                }
            }
            Ok(())
        }
        Request::Practice { puzzle, drill, count, seed } => {
            practice(job, puzzle, &drill, count, seed, &|turns| job.reply(Reply::Scramble(turns)))
                .await
        }
    }
}
