//! What a server's moderation refuses: words in thread names and messages, and uploads.

use super::error::{ApiResult, Refusal};
use crate::sandbox::model::{Guild, NameFilter, UploadFilter, Uploads, is_png};

impl Guild {
    pub(crate) fn filter_thread_name(&self, name: &str) -> ApiResult<()> {
        let name = name.to_lowercase();
        let mut banned = self.banned_in_thread_names.iter();
        match banned.find(|(word, _)| name.contains(*word)) {
            Some((_, NameFilter::Discovery)) => Err(Refusal::ThreadNameNotAllowed.into()),
            Some((_, NameFilter::AutoMod)) => Err(Refusal::TitleBlocked.into()),
            None => Ok(()),
        }
    }

    /// Only the content is read, not the embeds.
    pub(crate) fn filter_content(&self, content: &str) -> ApiResult<()> {
        let content = content.to_lowercase();
        if self
            .banned_in_messages
            .iter()
            .any(|word| content.contains(word))
        {
            return Err(Refusal::MessageBlocked.into());
        }
        Ok(())
    }

    pub(crate) fn filter_uploads(&self, uploads: &Uploads) -> ApiResult<()> {
        let has_picture = uploads.values().any(|it| is_png(&it.bytes));
        match self.upload_filter {
            Some(UploadFilter::AllFiles) if !uploads.is_empty() => {
                Err(Refusal::UploadsLimited.into())
            }
            Some(UploadFilter::Pictures) if has_picture => Err(Refusal::ExplicitContent.into()),
            _ => Ok(()),
        }
    }
}
