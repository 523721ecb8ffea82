//! LaTeX to `\input`. It needs booktabs, and graphicx if it has figures.

mod escape;
mod table;

use self::escape::{escape, escape_path};
use super::options::Options;
use crate::report::document::{Block, Document, Figure, Section};
use crate::report::names::Names;

/// LaTeX gives up when too many floats wait for a place, so they are flushed before that can happen.
const MOST_WAITING_FLOATS: usize = 16;

const PREAMBLE: &str = r"% Written by elicitc. Put \usepackage{booktabs,graphicx} in your preamble, and \input this file.
% Text that pdflatex cannot set is printed as Unicode numbers. If your engine and font can set it,
% put \newcommand{\elicitctext}[2]{#1} in your preamble too.
\providecommand{\elicitctext}[2]{#2}";

/// Paths in LaTeX start at the main document, which may lie in another folder than this file.
const FOLDER: &str = r"\providecommand{\CurrentFilePath}{}
\edef\elicitcfolder{\if\relax\CurrentFilePath\relax\else\CurrentFilePath/\fi}";

pub fn render(document: &Document, options: &Options) -> String {
    let mut page = Page { blocks: Vec::new(), tables: Names::default(), figures: Names::default(), floats: 0, options };
    page.blocks.push(PREAMBLE.to_owned());
    if options.figures.is_some() {
        page.blocks.push(FOLDER.to_owned());
    }
    page.blocks.push(format!("\\section*{{{}}}", escape(&document.title)));
    for block in &document.opening {
        page.block(block, 0);
    }
    for section in &document.sections {
        page.section(section, 0);
    }
    page.blocks.join("\n\n") + "\n"
}

struct Page<'a> {
    blocks: Vec<String>,
    tables: Names,
    figures: Names,
    floats: usize,
    options: &'a Options,
}

impl Page<'_> {
    fn section(&mut self, section: &Section, depth: usize) {
        let command = if depth == 0 { "subsection" } else { "subsubsection" };
        self.blocks.push(format!("\\{command}*{{{}}}", escape(&section.heading)));
        if let Some(guide) = &section.guide {
            self.blocks.push(escape(guide));
        }
        for block in &section.blocks {
            self.block(block, depth + 1);
        }
    }

    fn block(&mut self, block: &Block, depth: usize) {
        match block {
            Block::Paragraph(text) => self.blocks.push(escape(text)),
            Block::List(items) if items.is_empty() => {}
            Block::List(items) => {
                let items: String = items.iter().map(|item| format!("  \\item {}\n", escape(item))).collect();
                self.blocks.push(format!("\\begin{{itemize}}\n{items}\\end{{itemize}}"));
            }
            Block::Verbatim(text) => {
                // Not the verbatim environment, which neither wraps nor survives text that pdflatex cannot set.
                let lines: String = text.lines().map(verbatim_line).collect();
                self.blocks.push(format!("\\begin{{flushleft}}\\ttfamily\\footnotesize\n{lines}\\end{{flushleft}}"));
            }
            Block::Table(table) => {
                let label = self.tables.file(&table.name);
                self.blocks.push(format!("\\noindent See Table~\\ref{{tab:{label}}}."));
                for float in table::floats(table, &label) {
                    self.float(float);
                }
            }
            Block::Figure(figure) => self.figure(figure),
            Block::Section(section) => self.section(section, depth),
        }
    }

    fn figure(&mut self, figure: &Figure) {
        let Some(folder) = self.options.figures.as_deref().map(escape_path) else { return };
        let name = self.figures.file(&figure.name);
        self.blocks.push(format!("\\noindent See Figure~\\ref{{fig:{name}}}."));
        self.float(format!(
            "\\begin{{figure*}}[htbp]\n  \\centering\n  \
             \\includegraphics[width=\\linewidth,height=0.8\\textheight,keepaspectratio]\
             {{\\elicitcfolder {folder}{name}.pdf}}\n  \
             \\caption{{{}}}\n  \\label{{fig:{name}}}\n\\end{{figure*}}",
            escape(&figure.caption),
        ));
    }

    fn float(&mut self, float: String) {
        self.blocks.push(float);
        self.floats += 1;
        if self.floats.is_multiple_of(MOST_WAITING_FLOATS) {
            self.blocks.push("\\clearpage".to_owned());
        }
    }
}

fn verbatim_line(line: &str) -> String {
    let text = line.trim_start_matches(' ');
    format!("\\mbox{{}}{}{}\\par\n", "~".repeat(line.len() - text.len()), escape(text))
}
