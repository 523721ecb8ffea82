//! An InkML document as a tree, since its parts refer to each other in any order.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};

use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::strokes::fault::StrokeFault;
use crate::strokes::formats::xml::Xml;
use crate::strokes::formats::{Fields, Input};

pub struct Element {
    /// Without its namespace.
    name: String,
    /// That of its opening tag.
    pub span: Span,
    pub attributes: Fields,
    /// Only a trace and an annotation have any.
    pub text: String,
    pub children: Vec<Element>,
}

/// The elements that have an id.
pub struct Index<'a> {
    input: &'a Input<'a>,
    elements: HashMap<&'a str, &'a Element>,
}

impl Element {
    /// Reads the element that has just started.
    pub fn read(xml: &mut Xml, tag: &BytesStart) -> Result<Self, Diagnostic> {
        let mut element = Self::empty(xml, tag)?;
        if element.is("annotationXML") {
            xml.skip()?;
        } else if element.is("trace") || element.is("annotation") {
            element.text = xml.text()?;
        } else {
            let depth = xml.depth();
            while xml.depth() >= depth {
                match xml.next()? {
                    Event::Start(tag) => element.children.push(Self::read(xml, &tag)?),
                    Event::Empty(tag) => element.children.push(Self::empty(xml, &tag)?),
                    _ => {}
                }
            }
        }
        Ok(element)
    }

    fn empty(xml: &Xml, tag: &BytesStart) -> Result<Self, Diagnostic> {
        Ok(Self {
            name: tag.local_name().into_inner().to_owned(),
            span: xml.span,
            attributes: xml.attributes(tag)?,
            text: String::new(),
            children: Vec::new(),
        })
    }

    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.is(name))
    }

    /// This element and all those inside it, in the order of the file.
    pub fn descendants(&self) -> Vec<&Self> {
        let mut found = Vec::new();
        let mut waiting = vec![self];
        while let Some(element) = waiting.pop() {
            found.push(element);
            waiting.extend(element.children.iter().rev());
        }
        found
    }
}

impl<'a> Index<'a> {
    pub fn new(input: &'a Input<'a>, document: &'a Element) -> Self {
        let mut elements = HashMap::new();
        for element in document.descendants() {
            let Some(id) = element.attributes.get("id") else { continue };
            // Some corpora number their traces and their groups separately. Their views mean the traces.
            if element.is("trace") || !elements.contains_key(id) {
                elements.insert(id, element);
            }
        }
        Self { input, elements }
    }

    /// The element that an attribute refers to. `None` without the attribute, or if it names one of InkML's defaults.
    pub fn follow(&self, from: &Element, attribute: &str) -> Result<Option<&'a Element>, Diagnostic> {
        let Some(reference) = from.attributes.get(attribute) else { return Ok(None) };
        let id = reference.trim_start_matches('#');
        match self.elements.get(id) {
            Some(&element) => Ok(Some(element)),
            None if id.starts_with("Default") => Ok(None),
            None => Err(self.malformed(from, format!("nothing has the id \"{id}\""))),
        }
    }

    /// The number in an attribute, if the element has that.
    pub fn number(&self, element: &Element, attribute: &str) -> Result<Option<f64>, Diagnostic> {
        let number = element.attributes.get(attribute).map(crate::strokes::formats::number);
        number.transpose().map_err(|fault| self.input.fault(fault, element.span))
    }

    pub fn malformed(&self, element: &Element, cause: String) -> Diagnostic {
        self.input.fault(StrokeFault::Malformed { format: "InkML", cause }, element.span)
    }

    pub fn unsupported(&self, element: &Element, what: &'static str) -> Diagnostic {
        self.input.fault(StrokeFault::Unsupported { what }, element.span)
    }
}
