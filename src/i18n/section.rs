//! A titled block of text that fits a field of a Discord embed.

const MAX_BODY: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub title: String,
    pub body: String,
}

impl Section {
    /// Splits the lines over as many sections as they need. No lines give no section.
    pub fn fitted(title: &str, lines: impl IntoIterator<Item = String>) -> Vec<Section> {
        let mut sections: Vec<Section> = Vec::new();
        for line in lines {
            match sections.last_mut() {
                Some(last) if length(&last.body) + length(&line) < MAX_BODY => {
                    last.body.push('\n');
                    last.body.push_str(&line);
                }
                Some(_) => sections.push(Section {
                    title: format!("{title} ({})", sections.len() + 1),
                    body: line,
                }),
                None => sections.push(Section {
                    title: title.to_owned(),
                    body: line,
                }),
            }
        }
        sections
    }

    /// How much of a message's length limit these sections use.
    pub fn length(sections: &[Section]) -> usize {
        let lengths = sections
            .iter()
            .map(|part| length(&part.title) + length(&part.body));
        lengths.sum()
    }
}

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}
