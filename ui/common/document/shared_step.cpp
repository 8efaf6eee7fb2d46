#include "ui/common/document/shared_step.h"

#include "ui/common/document/document.h"
#include "ui/common/document/edit_command.h"
#include "ui/common/document/workspace.h"

#include <QScopedValueRollback>
#include <QUndoStack>

namespace cyano::ui {

SharedStep::SharedStep(Document *blueprint) : m_workspace(blueprint->workspace()) {}

void SharedStep::assemble(const std::function<void()> &push)
{
    const QScopedValueRollback busy(m_isBusy, true);
    push();
}

bool SharedStep::remove(EditCommand *command)
{
    m_laterSteps.remove(command);
    return m_commands.removeOne(command);
}

void SharedStep::follow(const EditCommand &leader)
{
    if (m_isBusy)
        return;
    const QScopedValueRollback busy(m_isBusy, true);
    for (EditCommand *command : QList(m_commands)) {
        if (m_commands.contains(command) && command->document() != leader.document())
            leader.isDone() ? redoUpTo(command) : undoDownTo(command);
    }
    for (const Remainder &remainder : QList(m_remainders))
        replay(remainder, leader.text(), !leader.isDone());
}

void SharedStep::undoDownTo(EditCommand *command)
{
    QUndoStack *stack = command->document()->undoStack();
    int later = -1;
    for (; command->isDone() && stack->canUndo(); ++later)
        stack->undo();
    m_laterSteps.insert(command, later);
    if (later > 0) {
        notify(Document::tr("The later changes to %1 were undone too. Redo brings them back.")
                   .arg(command->document()->fileName()));
    }
}

void SharedStep::redoUpTo(EditCommand *command)
{
    QUndoStack *stack = command->document()->undoStack();
    while (m_commands.contains(command) && !command->isDone() && stack->canRedo())
        stack->redo();
    // A shared one could reach the history that is in the middle of this redo.
    for (int later = m_laterSteps.take(command);
         later > 0 && stack->canRedo() && !EditCommand::at(*stack, stack->index())->sharedStep(); --later)
        stack->redo();
}

void SharedStep::replay(const Remainder &remainder, const QString &title, bool undoes)
{
    const Result<TextDocument *> opened = m_workspace->openText(remainder.path);
    if (!opened)
        return notify(opened.error());
    TextDocument *document = *opened;
    const size_t hash = qHash(document->text());
    if (hash == (undoes ? remainder.hashBefore : remainder.hashAfter))
        return;
    if (hash != (undoes ? remainder.hashAfter : remainder.hashBefore)) {
        return notify(Document::tr("%1 has changed since that step, so its part of the step was left out.")
                          .arg(document->fileName()));
    }
    const Result<> replaced = document->replaceText(undoes ? Document::tr("Take Back %1").arg(title) : title,
                                                    remainder.play(document->text(), undoes));
    if (!replaced)
        notify(replaced.error());
}

void SharedStep::giveUp()
{
    for (EditCommand *command : QList(m_commands))
        command->giveUp();
}

void SharedStep::notify(const QString &message) const
{
    if (Document *active = m_workspace->active())
        active->notify(message);
}

void afterGestures(const Workspace &workspace, std::function<void()> then)
{
    for (Document *blueprint : workspace.blueprints()) {
        if (blueprint->isChanging())
            then = [busy = QPointer(blueprint), then] { busy ? busy->afterChanges(then) : then(); };
    }
    then();
}

} // namespace cyano::ui
