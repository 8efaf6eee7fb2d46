#include "ui/common/document/edit_command.h"

#include "core/blueprint/edit/saving.h"
#include "ui/common/document/document.h"
#include "ui/common/document/shared_step.h"
#include "ui/common/document/workspace.h"

#include <QFileInfo>

namespace cyano::ui {

namespace {

bool isOnDiskAsMade(const SourceFilePtr &file)
{
    return edit::isOnDisk(*file, file->path());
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

EditCommand::~EditCommand()
{
    QObject::disconnect(m_followsPath);
    if (!m_shared || !m_shared->remove(this))
        return;
    if (m_document) {
        if (!m_isDone)
            m_shared->giveUp();
    } else if (!m_steps.isEmpty()) {
        m_shared->keep({m_path, m_hashBefore, m_hashAfter, [steps = m_steps](QString text, bool undoes) {
                            for (qsizetype i = 0; i < steps.size(); ++i)
                                text = *applyEdits(
                                    text, editsOf(undoes ? reversed(steps[steps.size() - 1 - i]) : steps[i]));
                            return text;
                        }});
    }
}

EditCommand *EditCommand::at(const QUndoStack &stack, int index)
{
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): a stack shows its commands only as const
    return static_cast<EditCommand *>(const_cast<QUndoCommand *>(stack.command(index)));
}

void EditCommand::markAsEditsOf(TextDocument *document, const QString &olderText)
{
    document->m_savedFile = SourceFile::fromText(document->path(), olderText, document->file()->hasBom());
    document->setDiskState(TextDocument::DiskState::Changed);
}

void EditCommand::share(const std::shared_ptr<SharedStep> &step)
{
    m_shared = step;
    step->add(this);
    m_path = m_document->path();
    m_followsPath = QObject::connect(document(), &TextDocument::pathChanged, document(),
                                     [this] { m_path = m_document->path(); });
}

void EditCommand::giveUp()
{
    if (isObsolete() || !m_document)
        return;
    QUndoStack *stack = m_document->undoStack();
    QList<EditCommand *> doomed;
    for (int index = stack->index(); index < stack->count(); ++index) {
        if (EditCommand *command = at(*stack, index); command == this || !doomed.isEmpty()) {
            command->setObsolete(true);
            doomed.append(command);
        }
    }
    for (const EditCommand *command : std::as_const(doomed)) {
        if (command->m_shared)
            command->m_shared->giveUp();
    }
    // A stack drops an obsolete command, silently, when it is asked to redo it.
    const auto drop = [stack] {
        while (stack->canRedo() && stack->command(stack->index())->isObsolete())
            stack->redo();
        emit stack->canRedoChanged(stack->canRedo());
        emit stack->redoTextChanged(stack->redoText());
    };
    QMetaObject::invokeMethod(stack, drop, Qt::QueuedConnection);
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

TextEdits EditCommand::editsOf(const Step &step)
{
    TextEdits edits;
    for (const Swap &swap : step)
        edits.append({swap.at, swap.at + int(swap.removed.size()), swap.inserted});
    return edits;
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
    if (!next.m_steps.isEmpty()) {
        m_hashBefore = m_hashBefore ? m_hashBefore : next.m_hashBefore;
        m_hashAfter = next.m_hashAfter;
    }
    if (next.m_shared && !m_shared)
        share(next.m_shared);
    if (next.m_rearrangement) {
        setArrangement(m_rearrangement ? m_rearrangement->before : next.m_rearrangement->before,
                       next.m_rearrangement->after);
    }
    const auto changesNothing = [](const Step &step) {
        return std::ranges::all_of(step, [](const Swap &swap) { return swap.removed == swap.inserted; });
    };
    setObsolete(!m_shared && std::ranges::all_of(m_steps, changesNothing)
                && (!m_rearrangement || m_rearrangement->before == m_rearrangement->after));
    return true;
}

void EditCommand::redo()
{
    if (!m_newFiles.isEmpty())
        restoreNewFiles();
    if (const Result<> written = m_brought ? m_brought->write() : Result<>(); !written)
        static_cast<Document *>(m_document.data())->notify(written.error());
    const bool hashes = !m_typedIn && !m_steps.isEmpty();
    if (hashes)
        m_hashBefore = qHash(m_document->text());
    for (const Step &step : std::as_const(m_steps))
        play(step);
    if (hashes)
        m_hashAfter = qHash(m_document->text());
    if (m_rearrangement)
        arrange(m_rearrangement->after);
    m_isDone = true;
    if (m_shared)
        m_shared->follow(*this);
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
    if (m_brought)
        m_brought->remove();
    m_isDone = false;
    if (m_shared)
        m_shared->follow(*this);
}

void EditCommand::restoreNewFiles()
{
    QList<SourceFilePtr> lacking = m_newFiles;
    lacking.removeIf(isOnDiskAsMade);
    if (const Result<> made = edit::createFiles(lacking); !made)
        static_cast<Document *>(document())->notify(made.error());
}

void EditCommand::removeNewFiles()
{
    auto *document = static_cast<Document *>(m_document.data());
    Workspace *workspace = document->workspace();
    const QString path = m_newFiles.first()->path();
    // Until the parent is saved again, the extracted nodes are nowhere else on disk.
    if (document->savedFile()->text().contains(QFileInfo(path).fileName()))
        return document->notify(Document::tr("%1 was kept, since the saved blueprint uses it.").arg(path));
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
        return document->notify(Document::tr("%1 was kept, since it has been edited.").arg(path));
    workspace->close(open);
    for (const SourceFilePtr &made : std::as_const(present)) {
        if (QFile file(made->path()); !file.remove())
            document->notify(Document::tr("%1 cannot be removed: %2.").arg(made->path(), file.errorString()));
    }
}

void EditCommand::play(const Step &step)
{
    m_document->change(editsOf(step), m_typedIn);
    if (m_typedIn)
        return;
    QList<TextSpan> spans;
    for (const Swap &swap : reversed(step))
        spans.append({swap.at, swap.at + int(swap.removed.size())});
    emit m_document->written(spans);
}

void EditCommand::arrange(const layout::Arrangement &arrangement)
{
    static_cast<Document *>(document())->setArrangement(arrangement);
}

} // namespace cyano::ui
