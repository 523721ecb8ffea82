//! The thread that checks the data.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use elicitc::Progress;
use elicitc::editor::{Findings, Survey};

use super::Event;

pub struct Surveyor(Sender<Order>);

/// The claim to a survey's findings. Dropping it cancels the survey.
pub struct Ticket {
    findings: Receiver<(Findings, Duration)>,
    _interest: Arc<()>,
}

struct Order {
    survey: Survey,
    findings: Sender<(Findings, Duration)>,
    interest: Interest,
}

/// Lasts for as long as the ticket does.
struct Interest(Weak<()>);

impl Progress for Interest {
    fn is_cancelled(&self) -> bool {
        self.0.strong_count() == 0
    }
}

impl Surveyor {
    pub fn start(events: Sender<Event>) -> Self {
        let (sender, orders) = mpsc::channel();
        thread::spawn(move || {
            for Order { survey, findings, interest } in orders {
                if interest.is_cancelled() {
                    continue;
                }
                let start = Instant::now();
                let found = survey.run(interest);
                // Either receiver may have gone in the meantime, and then nobody waits for these.
                let _ = findings.send((found, start.elapsed()));
                let _ = events.send(Event::Surveyed);
            }
        });
        Self(sender)
    }

    pub fn order(&self, survey: Survey) -> Ticket {
        let (sender, findings) = mpsc::channel();
        let interest = Arc::new(());
        // Without the thread the ticket is never redeemed, and the spec alone is still checked.
        let _ = self.0.send(Order { survey, findings: sender, interest: Interest(Arc::downgrade(&interest)) });
        Ticket { findings, _interest: interest }
    }
}

impl Ticket {
    /// The findings and the time that they took, if they are ready soon enough.
    pub fn redeem(&self, patience: Duration) -> Option<(Findings, Duration)> {
        self.findings.recv_timeout(patience).ok()
    }
}
