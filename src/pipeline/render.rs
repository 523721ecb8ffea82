//! The five kinds of document, as outputs.

use std::io::{self, Write};

use super::{Registration, Verification};
use crate::diagnostic::Diagnostics;
use crate::report::output::{DocumentKind, Output, Request};
use crate::report::render::write_json;
use crate::report::{self, Format, explanation, preregistration};
use crate::results::{Explanation, Planning, Results};

/// What can be shown as a document, in any format.
pub trait Render {
    /// The kind of document that it makes.
    const KIND: DocumentKind;

    /// The document, with its tables or figures if those are asked for. Warnings come with it.
    fn output(&self, request: &Request) -> Result<(Output, Diagnostics), Diagnostics>;

    /// Writes the document's JSON while it is made. That is quicker, and takes less memory, than to have it as one text.
    fn write_json(&self, writer: &mut dyn Write) -> io::Result<()>;
}

impl Render for Results {
    const KIND: DocumentKind = DocumentKind::Report;

    fn output(&self, request: &Request) -> Result<(Output, Diagnostics), Diagnostics> {
        let has_all_tables = request.as_tables || request.format == Format::Excel;
        let document = if has_all_tables { report::document } else { report::document_as_one_text };
        Output::new(Self::KIND, self, |format| document(self, format), request)
    }

    fn write_json(&self, writer: &mut dyn Write) -> io::Result<()> {
        write_json(self, writer)
    }
}

impl Render for Explanation {
    const KIND: DocumentKind = DocumentKind::Explanation;

    fn output(&self, request: &Request) -> Result<(Output, Diagnostics), Diagnostics> {
        Output::new(Self::KIND, self, |format| explanation::document(self, format), request)
    }

    fn write_json(&self, writer: &mut dyn Write) -> io::Result<()> {
        write_json(self, writer)
    }
}

impl Render for Planning {
    const KIND: DocumentKind = DocumentKind::SampleSize;

    fn output(&self, request: &Request) -> Result<(Output, Diagnostics), Diagnostics> {
        Output::new(Self::KIND, self, |format| preregistration::planning(self, format), request)
    }

    fn write_json(&self, writer: &mut dyn Write) -> io::Result<()> {
        write_json(self, writer)
    }
}

impl Render for Verification {
    const KIND: DocumentKind = DocumentKind::Verification;

    fn output(&self, request: &Request) -> Result<(Output, Diagnostics), Diagnostics> {
        let Self { title, status } = self;
        Output::new(Self::KIND, status, |format| preregistration::verification(title, status, format), request)
    }

    fn write_json(&self, writer: &mut dyn Write) -> io::Result<()> {
        write_json(&self.status, writer)
    }
}

impl Render for Registration {
    const KIND: DocumentKind = DocumentKind::Preregistration;

    fn output(&self, request: &Request) -> Result<(Output, Diagnostics), Diagnostics> {
        let Self { plan, record, status, surrogates } = self;
        Output::new(Self::KIND, status, |_| preregistration::registration(plan, record, status, surrogates), request)
    }

    fn write_json(&self, writer: &mut dyn Write) -> io::Result<()> {
        write_json(&self.status, writer)
    }
}
