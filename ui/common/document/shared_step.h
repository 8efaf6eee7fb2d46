#pragma once

#include <QHash>
#include <QPointer>
#include <QString>

#include <functional>

namespace cyano::ui {

class Document;
class EditCommand;
class Workspace;

/// One change to several files. Each file keeps its own history, since it may be open by itself or belong to
/// several blueprints, so the change is a command in each. Undoing or redoing one does the same to the
/// others.
class SharedStep
{
public:
    /// What a closed file has left of the step.
    struct Remainder
    {
        QString path;
        size_t hashBefore = 0;
        size_t hashAfter = 0;
        /// Takes the text, and whether to undo.
        std::function<QString(QString, bool)> play;
    };

    explicit SharedStep(Document *blueprint);

    /// While `push` runs, the commands that it makes do not yet follow each other.
    void assemble(const std::function<void()> &push);
    void add(EditCommand *command) { m_commands.append(command); }
    /// Says whether it was one of the commands.
    bool remove(EditCommand *command);
    void keep(Remainder remainder) { m_remainders.append(std::move(remainder)); }

    /// Brings the other files to where this command has just gone.
    void follow(const EditCommand &leader);
    /// One file's history has taken another turn, so no file may redo the step.
    void giveUp();

private:
    void undoDownTo(EditCommand *command);
    void redoUpTo(EditCommand *command);
    void replay(const Remainder &remainder, const QString &title, bool undoes);
    void notify(const QString &message) const;

    QPointer<Workspace> m_workspace;
    QList<EditCommand *> m_commands;
    QList<Remainder> m_remainders;
    /// How many later steps each command's file had to undo first.
    QHash<const EditCommand *, int> m_laterSteps;
    bool m_isBusy = false;
};

/// Calls back once the gestures being worked out have ended, in every blueprint, since any may edit an
/// import.
void afterGestures(const Workspace &workspace, std::function<void()> then);

} // namespace cyano::ui
