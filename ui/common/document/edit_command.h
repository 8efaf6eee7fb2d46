#pragma once

#include "core/blueprint/layout/arrangement.h"
#include "ui/common/document/brought_files.h"
#include "ui/common/document/text_document.h"

#include <QPointer>
#include <QUndoCommand>

namespace cyano::ui {

class SharedStep;

/// The only kind of undo step: replacements in the text, perhaps with a new arrangement.
class EditCommand : public QUndoCommand
{
public:
    /// The edits must fit the document's present text.
    EditCommand(TextDocument *document, const QString &title, TextEdits edits);
    ~EditCommand() override;

    static EditCommand *at(const QUndoStack &stack, int index);
    /// Says that the document's edits were made to this text, which another program has since replaced on
    /// disk.
    static void markAsEditsOf(TextDocument *document, const QString &olderText);
    TextDocument *document() const { return m_document; }
    bool isDone() const { return m_isDone; }

    /// Only for a Document.
    void setArrangement(const layout::Arrangement &before, const layout::Arrangement &after);
    /// Only for a Document, which has made the files already.
    void setNewFiles(const QList<SourceFilePtr> &files) { m_newFiles = files; }
    void setBroughtFiles(const BroughtFiles &files) { m_brought = files; }
    void setMergeKey(const QString &key) { m_mergeKey = key; }
    void setJoinsPrevious(bool joins) { m_joinsPrevious = joins; }
    /// The editor in which this was typed, which therefore shows it already.
    void setTypedIn(QObject *editor) { m_typedIn = editor; }

    /// Makes this the document's part of a change to several files. Call it before pushing.
    void share(const std::shared_ptr<SharedStep> &step);
    const std::shared_ptr<SharedStep> &sharedStep() const { return m_shared; }
    /// Takes this command, which has been undone, and those after it out of what can be redone.
    void giveUp();

    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand *other) override;
    void redo() override;
    void undo() override;

private:
    struct Swap
    {
        /// In the text before the step.
        int at = 0;
        QString removed;
        QString inserted;
    };
    using Step = QList<Swap>;
    struct Rearrangement
    {
        layout::Arrangement before;
        layout::Arrangement after;
    };

    static Step reversed(const Step &step);
    static TextEdits editsOf(const Step &step);
    static bool absorb(Swap &first, const Swap &second);
    void play(const Step &step);
    void arrange(const layout::Arrangement &arrangement);
    void restoreNewFiles();
    void removeNewFiles();

    QPointer<TextDocument> m_document;
    std::shared_ptr<SharedStep> m_shared;
    /// For doing a shared step's part once the document has been closed. Typing has no hashes.
    QString m_path;
    QMetaObject::Connection m_followsPath;
    size_t m_hashBefore = 0;
    size_t m_hashAfter = 0;
    bool m_isDone = false;
    QList<Step> m_steps;
    std::optional<Rearrangement> m_rearrangement;
    QList<SourceFilePtr> m_newFiles;
    std::optional<BroughtFiles> m_brought;
    QString m_mergeKey;
    bool m_joinsPrevious = false;
    QObject *m_typedIn = nullptr;
};

} // namespace cyano::ui
