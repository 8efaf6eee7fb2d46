#pragma once

#include "core/blueprint/yaml/document.h"

namespace cyano::yaml {

/// Several changes in a row, each made to the result of the last, gathered into one set of edits.
/// After a step fails the later ones do nothing, so only the end needs checking.
class Draft
{
public:
    /// The document must outlive the draft.
    explicit Draft(const Document &original);

    /// The text so far, parsed.
    const Document &document() const { return m_current ? *m_current : m_original; }
    /// Takes edits of document(). Fails if the result is not YAML.
    void apply(const Result<TextEdits> &edits);
    void refuse(const QString &reason);

    bool hasFailed() const { return m_error.has_value(); }
    /// Edits of the original text, or the first failure.
    Result<TextEdits> edits() const;

private:
    const Document &m_original;
    DocumentPtr m_current;
    TextEdits m_edits;
    std::optional<QString> m_error;
};

} // namespace cyano::yaml
