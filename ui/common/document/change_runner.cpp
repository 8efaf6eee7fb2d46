#include "ui/common/document/change_runner.h"

#include "core/blueprint/edit/saving.h"
#include "ui/common/document/edit_command.h"
#include "ui/common/document/snapshot_maker.h"
#include "ui/common/document/workspace.h"

#include <QUndoStack>

namespace cyano::ui {

void ChangeRunner::run(Change change)
{
    QObject *context = change.context ? change.context : this;
    m_waiting.append({std::move(change), context});
    runWaiting();
}

void ChangeRunner::runWaiting()
{
    // Each change that edits the text starts a compile, for which the next one waits.
    while (!m_waiting.isEmpty() && !(m_waiting.first().change.edit && m_document->m_maker->isCompiling())) {
        const auto [change, context] = m_waiting.takeFirst();
        if (!context || (change.joinsPrevious && m_previousRefused)) {
            m_previousRefused = true;
            continue;
        }
        const Result<> outcome = perform(change);
        m_previousRefused = !outcome;
        if (change.done)
            change.done(outcome);
        else if (!outcome)
            m_document->notify(outcome.error());
    }
}

Result<> ChangeRunner::perform(const Change &change)
{
    if (change.edit && m_document->isBroken())
        return fail(Document::tr("The YAML has a syntax error. Correct it in the source first."));
    const edit::EditResult edits = change.edit ? change.edit(*m_document->blueprint()) : TextEdits();
    if (!edits)
        return edits.failure();
    if (const Result<> allowed = m_document->check(edits->main); !allowed)
        return allowed;

    layout::Arrangement arranged = m_document->arrangement();
    if (change.arrange)
        change.arrange(arranged);
    if (edits->isEmpty() && arranged == m_document->arrangement())
        return {};
    if (const Result<> made = edit::createFiles(change.newFiles); !made)
        return made;
    for (const edit::FileEdits &other : edits->imported) {
        if (const auto applied = m_document->workspace()->applyFix({change.title, other.file, other.edits});
            !applied)
            return applied.failure();
    }
    auto *command = new EditCommand(m_document, change.title, edits->main);
    command->setNewFiles(change.newFiles);
    if (arranged != m_document->arrangement())
        command->setArrangement(m_document->arrangement(), arranged);
    command->setMergeKey(change.mergeKey);
    command->setJoinsPrevious(change.joinsPrevious);
    m_document->undoStack()->push(command);
    return {};
}

} // namespace cyano::ui
