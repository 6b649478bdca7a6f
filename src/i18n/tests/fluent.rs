//! Reads a language's Fluent files into what the tests compare.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::files;
use crate::i18n::Locale;

#[derive(Default)]
pub struct Message {
    pub file: String,
    /// The words of all its variants.
    pub text: String,
    pub variables: BTreeSet<String>,
    pub references: BTreeSet<String>,
    /// The named variants of each of its selections.
    pub selections: Vec<BTreeSet<String>>,
}

#[derive(Default)]
pub struct Language {
    pub messages: BTreeMap<String, Message>,
    pub faults: Vec<String>,
}

impl Language {
    pub fn read(locale: Locale) -> Language {
        let mut language = Language::default();
        for (path, text) in files(format!("assets/locales/{}", locale.code()), "ftl") {
            language.add(
                &path.display().to_string(),
                text.trim_start_matches('\u{feff}'),
            );
        }
        language
    }

    pub fn add(&mut self, file: &str, source: &str) {
        let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(parsed, _)| parsed);
        for entry in resource.body {
            let (key, value) = match entry {
                Entry::Message(message) => (message.id.name.to_owned(), message.value),
                Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value)),
                Entry::Junk { content } => {
                    self.faults
                        .push(format!("{file}: cannot parse {content:?}"));
                    continue;
                }
                _ => continue,
            };
            let mut message = Message {
                file: file.to_owned(),
                ..Message::default()
            };
            value.iter().for_each(|value| message.add_pattern(value));
            if let Some(earlier) = self.messages.insert(key.clone(), message) {
                self.faults
                    .push(format!("{file}: {key} is already in {}", earlier.file));
            }
        }
    }

    /// The arguments that a message needs, with those of the messages that it includes.
    pub fn arguments(&self, key: &str) -> BTreeSet<String> {
        let Some(message) = self.messages.get(key) else {
            return BTreeSet::new();
        };
        let included = message
            .references
            .iter()
            .filter(|key| !key.starts_with('-'));
        let inherited = included.flat_map(|key| self.arguments(key));
        inherited.chain(message.variables.clone()).collect()
    }
}

impl Message {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += &format!("{value} "),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                let names = variants.iter().filter_map(|variant| match variant.key {
                    VariantKey::Identifier { name } => Some(name.to_owned()),
                    VariantKey::NumberLiteral { .. } => None,
                });
                self.selections.push(names.collect());
                variants
                    .iter()
                    .for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.to_owned());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments
                    .positional
                    .iter()
                    .for_each(|inline| self.add_inline(inline));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
