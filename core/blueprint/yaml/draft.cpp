#include "core/blueprint/yaml/draft.h"

#include "core/base/tr.h"
#include "core/blueprint/yaml/last_parse.h"

#include <algorithm>

namespace cyano::yaml {

namespace {

/// Turns edits of a text, and later edits of their result, into edits of the first text.
TextEdits compose(const TextEdits &earlier, const TextEdits &later, const QString &finalText)
{
    // Both sets are placed in the middle text, where those that touch are joined.
    struct Run
    {
        int begin;
        int end;
        int earlierGrowth;
        int laterGrowth;
    };
    const auto growthOf = [](const TextEdit &edit) {
        return int(edit.replacement.size()) - edit.end + edit.begin;
    };
    std::vector<Run> runs;
    int shift = 0;
    for (const TextEdit &edit : earlier) {
        runs.push_back({edit.begin + shift, edit.end + shift + growthOf(edit), growthOf(edit), 0});
        shift += growthOf(edit);
    }
    for (const TextEdit &edit : later)
        runs.push_back({edit.begin, edit.end, 0, growthOf(edit)});
    std::ranges::sort(runs, {}, &Run::begin);

    TextEdits edits;
    int earlierShift = 0;
    int laterShift = 0;
    for (size_t i = 0; i < runs.size();) {
        const int originalBegin = runs[i].begin - earlierShift;
        const int finalBegin = runs[i].begin + laterShift;
        int end = runs[i].end;
        for (; i < runs.size() && runs[i].begin <= end; ++i) {
            end = std::max(end, runs[i].end);
            earlierShift += runs[i].earlierGrowth;
            laterShift += runs[i].laterGrowth;
        }
        edits.append(
            {originalBegin, end - earlierShift, finalText.mid(finalBegin, end + laterShift - finalBegin)});
    }
    return edits;
}

} // namespace

Draft::Draft(const Document &original) : m_original(original)
{
    if (!original.isValid())
        refuse(Tr::tr("The file is not valid YAML. Correct that first."));
}

void Draft::apply(const Result<TextEdits> &edits)
{
    if (!edits)
        return refuse(edits.error());
    if (hasFailed() || edits->isEmpty())
        return;
    const SourceFilePtr file = document().file();
    const Result<QString> text = applyEdits(file->text(), *edits);
    if (!text)
        return refuse(text.error());
    DocumentPtr next =
        parseOrReuseLast(SourceFile::fromText(file->path(), *text, file->hasBom()), &document());
    if (!next->isValid()) {
        const auto error = std::ranges::find(next->diagnostics(), Severity::Error, &Diagnostic::severity);
        Q_ASSERT(error != next->diagnostics().end());
        return refuse(Tr::tr("The change would break the YAML. %1").arg(error->summary));
    }
    m_edits = compose(m_edits, *edits, *text);
    Q_ASSERT(*applyEdits(m_original.file()->text(), m_edits) == *text);
    m_current = std::move(next);
}

void Draft::refuse(const QString &reason)
{
    if (!m_error)
        m_error = reason;
}

Result<TextEdits> Draft::edits() const
{
    if (m_error)
        return fail(*m_error);
    return m_edits;
}

} // namespace cyano::yaml
