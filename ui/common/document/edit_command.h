#pragma once

#include "core/blueprint/layout/arrangement.h"
#include "ui/common/document/text_document.h"

#include <QUndoCommand>

namespace cyano::ui {

/// The only kind of undo step: replacements in the text, perhaps with a new arrangement.
class EditCommand : public QUndoCommand
{
public:
    /// The edits must fit the document's present text.
    EditCommand(TextDocument *document, const QString &title, TextEdits edits);

    /// Only for a Document.
    void setArrangement(const layout::Arrangement &before, const layout::Arrangement &after);
    /// Only for a Document, which has made the files already.
    void setNewFiles(const QList<SourceFilePtr> &files) { m_newFiles = files; }
    void setMergeKey(const QString &key) { m_mergeKey = key; }
    void setJoinsPrevious(bool joins) { m_joinsPrevious = joins; }
    /// The editor in which this was typed, which therefore shows it already.
    void setTypedIn(QObject *editor) { m_typedIn = editor; }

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
    static bool absorb(Swap &first, const Swap &second);
    void play(const Step &step);
    void arrange(const layout::Arrangement &arrangement);
    void restoreNewFiles();
    void removeNewFiles();

    TextDocument *m_document;
    QList<Step> m_steps;
    std::optional<Rearrangement> m_rearrangement;
    QList<SourceFilePtr> m_newFiles;
    QString m_mergeKey;
    bool m_joinsPrevious = false;
    QObject *m_typedIn = nullptr;
};

} // namespace cyano::ui
