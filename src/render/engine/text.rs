//! A line of text, and making it fit.

use super::Face;
use crate::render::theme::Rgb;

/// No text shrinks below this size, nor below [`SMALLEST_SHARE`] of its own.
const SMALLEST_SIZE: i32 = 16;
const SMALLEST_SHARE: f32 = 0.7;
/// The distance between the lines of a paragraph, in ems.
const LEADING: f32 = 1.08;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Text {
    pub(super) content: String,
    pub(super) face: Face,
    pub(super) size: i32,
    pub(super) colour: Rgb,
}

impl Text {
    pub fn new(content: impl ToString, face: Face, size: i32, colour: Rgb) -> Text {
        Text {
            content: content.to_string(),
            face,
            size,
            colour,
        }
    }

    pub fn regular(content: impl ToString, size: i32, colour: Rgb) -> Text {
        Text::new(content, Face::Regular, size, colour)
    }

    pub fn bold(content: impl ToString, size: i32, colour: Rgb) -> Text {
        Text::new(content, Face::Bold, size, colour)
    }

    pub fn serif(content: impl ToString, size: i32, colour: Rgb) -> Text {
        Text::new(content, Face::Serif, size, colour)
    }

    pub fn width(&self) -> i32 {
        (self.face.width(&self.content) * self.size as f32).ceil() as i32
    }

    /// Shrunk, if need be, so that its accents and tails fit a band of that height, with its capital
    /// letters in the middle.
    pub fn no_taller_than(mut self, height: i32) -> Text {
        if let Some(outline) = self.face.outline(&self.content, 1.0) {
            let (bounds, middle) = (outline.bounds(), self.face.cap_height() / 2.0);
            let reach = (-bounds.top() - middle).max(bounds.bottom() + middle);
            self.size = self.size.min((height as f32 / 2.0 / reach) as i32);
        }
        self
    }

    /// Shrunk to that width, and cut short with an ellipsis if shrinking is not enough.
    pub fn within(self, width: i32) -> Text {
        self.within_keeping_end(width, 0)
    }

    /// As [`Text::within`], but the ellipsis stands before that many last letters.
    pub fn within_keeping_end(mut self, width: i32, kept: usize) -> Text {
        let fitting = (width as f32 / self.face.width(&self.content)) as i32;
        if fitting >= self.size {
            return self;
        }
        self.size = fitting.max(self.smallest_size());
        if fitting == self.size {
            return self;
        }
        let letters: Vec<char> = self.content.chars().collect();
        let (start, end) = letters.split_at(letters.len().saturating_sub(kept));
        let shortened = |length: usize| {
            let (start, end) = (String::from_iter(&start[..length]), String::from_iter(end));
            let content = format!("{}…{}", start.trim_end(), end.trim_start());
            Text { content, ..self }
        };
        let lengths = Vec::from_iter(0..start.len());
        let that_fit = lengths.partition_point(|&length| shortened(length).width() <= width);
        shortened(that_fit.saturating_sub(1))
    }

    /// Whether it can be written as a paragraph of that size without being cut short.
    pub fn fits(&self, width: i32, height: i32) -> bool {
        let lines = || self.wrapped(width, height);
        self.width() <= width || lines().iter().all(|line| !line.content.ends_with('…'))
    }

    /// Whether [`Text::within`] can shrink it to that width without cutting it short.
    pub fn fits_one_line(&self, width: i32) -> bool {
        (width as f32 / self.face.width(&self.content)) as i32 >= self.smallest_size()
    }

    pub(super) fn line_height(&self) -> i32 {
        line_height(self.size)
    }

    /// Broken between words into lines of even length, as large as that width and height allow.
    pub(super) fn wrapped(&self, width: i32, height: i32) -> Vec<Text> {
        let words: Vec<(&str, f32)> = unbreakable_parts(&self.content)
            .into_iter()
            .map(|word| (word, self.face.width(word)))
            .collect();
        let widest = words.iter().map(|&(_, ems)| ems).fold(0.0, f32::max);
        let space = self.face.width(" ");
        let lines_in = |room: f32| break_lines(&words, space, room);
        let room_at = |size: i32| width as f32 / size as f32;
        let most_lines_at = |size: i32| (height / line_height(size)).max(1) as usize;
        let fits = |&size: &i32| {
            widest <= room_at(size) && lines_in(room_at(size)).len() <= most_lines_at(size)
        };
        let size = (self.smallest_size()..=self.size).rfind(fits);
        let size = size.unwrap_or(self.smallest_size());

        let (mut room, most_lines) = (room_at(size), most_lines_at(size));
        let needed = lines_in(room).len();
        while needed > 1 && room > widest && lines_in(room - space).len() == needed {
            room -= space;
        }
        let mut lines = lines_in(room);
        if lines.len() > most_lines {
            let rest = lines.split_off(most_lines.saturating_sub(1));
            lines.push(rest.join(" "));
        }
        let line = |content| Text::new(content, self.face, size, self.colour).within(width);
        lines.into_iter().map(line).collect()
    }

    fn smallest_size(&self) -> i32 {
        let share = (self.size as f32 * SMALLEST_SHARE) as i32;
        share.max(SMALLEST_SIZE).min(self.size)
    }
}

fn line_height(size: i32) -> i32 {
    (size as f32 * LEADING).round() as i32
}

/// The words, except that one of a single character, such as "2" or the Polish "w", stays with the next.
fn unbreakable_parts(text: &str) -> Vec<&str> {
    let mut word_length = 0;
    let is_break = move |letter: char| {
        let breaks = letter == ' ' && word_length > 1;
        word_length = if letter == ' ' { 0 } else { word_length + 1 };
        breaks
    };
    text.split(is_break).collect()
}

fn break_lines(words: &[(&str, f32)], space: f32, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0.0;
    for &(word, width) in words {
        match lines.last_mut() {
            Some(line) if used + space + width <= room => {
                line.push(' ');
                line.push_str(word);
                used += space + width;
            }
            _ => {
                lines.push(word.to_owned());
                used = width;
            }
        }
    }
    lines
}
