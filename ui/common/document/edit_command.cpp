#include "ui/common/document/edit_command.h"

#include "core/blueprint/edit/saving.h"
#include "ui/common/document/document.h"
#include "ui/common/document/workspace.h"

#include <QFile>

namespace cyano::ui {

namespace {

bool isOnDiskAsMade(const SourceFilePtr &file)
{
    const Result<SourceFilePtr> onDisk = SourceFile::read(file->path());
    return onDisk && (*onDisk)->toBytes() == file->toBytes();
}

} // namespace

EditCommand::EditCommand(TextDocument *document, const QString &title, TextEdits edits)
    : QUndoCommand(title), m_document(document)
{
    std::stable_sort(edits.begin(), edits.end(), [](const TextEdit &a, const TextEdit &b) {
        return std::pair(a.begin, a.end) < std::pair(b.begin, b.end);
    });
    Step step;
    for (const TextEdit &edit : std::as_const(edits))
        step.append({edit.begin, document->text().mid(edit.begin, edit.end - edit.begin), edit.replacement});
    if (!step.isEmpty())
        m_steps.append(step);
}

void EditCommand::setArrangement(const layout::Arrangement &before, const layout::Arrangement &after)
{
    m_rearrangement = {before, after};
}

EditCommand::Step EditCommand::reversed(const Step &step)
{
    Step back;
    int shift = 0;
    for (const Swap &swap : step) {
        back.append({swap.at + shift, swap.inserted, swap.removed});
        shift += int(swap.inserted.size() - swap.removed.size());
    }
    return back;
}

/// Makes one swap of two that touch, so that a run of typing is undone in one move.
bool EditCommand::absorb(Swap &first, const Swap &second)
{
    const qsizetype firstEnd = first.at + first.inserted.size();
    const qsizetype secondEnd = second.at + second.removed.size();
    if (second.at > firstEnd || secondEnd < first.at)
        return false;
    const QString left = second.removed.left(std::max(0, first.at - second.at));
    const QString right = second.removed.right(std::max<qsizetype>(0, secondEnd - firstEnd));
    first = {std::min(first.at, second.at), left + first.removed + right, left + first.inserted + right};
    first.inserted.replace(second.at - first.at, second.removed.size(), second.inserted);
    return true;
}

bool EditCommand::mergeWith(const QUndoCommand *other)
{
    const auto &next = static_cast<const EditCommand &>(*other);
    if (!next.m_joinsPrevious && (m_mergeKey.isEmpty() || m_mergeKey != next.m_mergeKey))
        return false;
    for (const Step &step : next.m_steps) {
        const bool single = step.size() == 1 && !m_steps.isEmpty() && m_steps.last().size() == 1;
        if (single && absorb(m_steps.last().first(), step.first()))
            continue;
        // Typing somewhere else is a step of its own.
        if (m_typedIn)
            return false;
        m_steps.append(step);
    }
    if (next.m_rearrangement) {
        setArrangement(m_rearrangement ? m_rearrangement->before : next.m_rearrangement->before,
                       next.m_rearrangement->after);
    }
    const auto changesNothing = [](const Step &step) {
        return std::ranges::all_of(step, [](const Swap &swap) { return swap.removed == swap.inserted; });
    };
    setObsolete(std::ranges::all_of(m_steps, changesNothing)
                && (!m_rearrangement || m_rearrangement->before == m_rearrangement->after));
    return true;
}

void EditCommand::redo()
{
    if (!m_newFiles.isEmpty())
        restoreNewFiles();
    for (const Step &step : std::as_const(m_steps))
        play(step);
    if (m_rearrangement)
        arrange(m_rearrangement->after);
}

void EditCommand::undo()
{
    m_typedIn = nullptr;
    m_mergeKey.clear();
    for (auto step = m_steps.crbegin(); step != m_steps.crend(); ++step)
        play(reversed(*step));
    if (m_rearrangement)
        arrange(m_rearrangement->before);
    if (!m_newFiles.isEmpty())
        removeNewFiles();
}

void EditCommand::restoreNewFiles()
{
    QList<SourceFilePtr> lacking = m_newFiles;
    lacking.removeIf(isOnDiskAsMade);
    if (const Result<> made = edit::createFiles(lacking); !made)
        static_cast<Document *>(m_document)->notify(made.error());
}

void EditCommand::removeNewFiles()
{
    auto *document = static_cast<Document *>(m_document);
    Workspace *workspace = document->workspace();
    const QString path = m_newFiles.first()->path();
    QList<SourceFilePtr> present = m_newFiles;
    present.removeIf([](const SourceFilePtr &file) { return !QFile::exists(file->path()); });
    TextDocument *open = workspace->find(path);
    QList<TextDocument *> closing{open};
    if (const auto *blueprint = qobject_cast<Document *>(open))
        closing += workspace->companionsOf(blueprint);
    const QString sidecar = layout::sidecarPath(path);
    const auto isSidecar = [&](const SourceFilePtr &file) { return file->path() == sidecar; };
    const bool isArrangedSince = QFile::exists(sidecar) && std::ranges::none_of(present, isSidecar);
    if (!std::ranges::all_of(present, isOnDiskAsMade) || isArrangedSince
        || (open && std::ranges::any_of(closing, &TextDocument::isModified)))
        return document->notify(Document::tr("%1 was kept, since it has been worked on.").arg(path));
    workspace->close(open);
    for (const SourceFilePtr &made : std::as_const(present)) {
        if (QFile file(made->path()); !file.remove())
            document->notify(Document::tr("%1 cannot be removed: %2.").arg(made->path(), file.errorString()));
    }
}

void EditCommand::play(const Step &step)
{
    TextEdits edits;
    for (const Swap &swap : step)
        edits.append({swap.at, swap.at + int(swap.removed.size()), swap.inserted});
    m_document->change(edits, m_typedIn);
    if (m_typedIn)
        return;
    QList<TextSpan> spans;
    for (const Swap &swap : reversed(step))
        spans.append({swap.at, swap.at + int(swap.removed.size())});
    emit m_document->written(spans);
}

void EditCommand::arrange(const layout::Arrangement &arrangement)
{
    static_cast<Document *>(m_document)->setArrangement(arrangement);
}

} // namespace cyano::ui
