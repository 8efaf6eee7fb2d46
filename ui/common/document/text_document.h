#pragma once

#include "core/base/source_file.h"
#include "core/base/text_edit.h"

#include <QObject>

class QUndoStack;

namespace cyano::ui {

/// [begin, end) of a document's current text.
struct TextSpan
{
    int begin = 0;
    int end = 0;

    bool operator==(const TextSpan &) const = default;
};

/// One open file: its text, exactly as it is saved, and its history. Offsets count a CRLF as two.
class TextDocument : public QObject
{
    Q_OBJECT

public:
    enum class DiskState { AsSaved, Changed, Unreadable };

    explicit TextDocument(SourceFilePtr file, QObject *parent = nullptr);
    ~TextDocument() override;

    /// The current text. Each change makes a new one.
    const SourceFilePtr &file() const { return m_file; }
    const QString &text() const { return m_file->text(); }
    const QString &path() const { return m_file->path(); }
    QString fileName() const;

    /// True of built-in files, the library's copies and what was deployed. These refuse every change.
    bool isReadOnly() const { return m_readOnly; }
    void setReadOnly(bool readOnly) { m_readOnly = readOnly; }
    bool isModified() const;
    QUndoStack *undoStack() const { return m_undoStack; }

    /// One undo step, whose offsets refer to the current text. Emits `written`.
    Result<> apply(const QString &title, const TextEdits &edits);
    /// The same, changing only the part that differs.
    Result<> replaceText(const QString &title, const QString &text);
    /// What a text editor calls for a keystroke, having already changed its own copy. A run of typing is one
    /// step.
    Result<> type(const TextEdit &edit, QObject *origin);
    /// Ends the run of typing, as moving the cursor should.
    void endTyping() { ++m_typingRun; }

    /// The text as it was last read or written.
    const SourceFilePtr &savedFile() const { return m_savedFile; }
    /// Atomic. On failure the file on disk and the edits both remain.
    Result<> save();
    Result<> saveAs(const QString &path);

    /// Looks at the file on disk, and reloads it unless that would replace unsaved edits.
    void checkDisk();
    DiskState diskState() const { return m_diskState; }
    /// The two answers to DiskState::Changed. Reloading can be undone.
    Result<> reload();
    void keepEdits();

signals:
    /// Every change, undo included. The edits are sorted and refer to `before`. `origin` is null except for
    /// `type`.
    void edited(const cyano::TextEdits &edits, const cyano::SourceFilePtr &before, QObject *origin);
    /// What a gesture, a fix, undo or redo has just put in the text, for showing briefly.
    void written(const QList<cyano::ui::TextSpan> &spans);
    void modifiedChanged(bool modified);
    void pathChanged();
    void saved();
    void diskStateChanged();

protected:
    /// Whether the edits can be applied.
    Result<> check(const TextEdits &edits) const;
    /// Called once the text is safely at `path`, for the files that accompany it.
    virtual Result<> saveCompanions(const QString &path);

private:
    friend class ChangeRunner;
    friend class EditCommand;
    Result<> refusal() const;
    void change(const TextEdits &edits, QObject *origin);
    void setDiskState(DiskState state);

    SourceFilePtr m_file;
    SourceFilePtr m_savedFile;
    QUndoStack *m_undoStack;
    int m_typingRun = 0;
    bool m_readOnly = false;
    DiskState m_diskState = DiskState::AsSaved;
};

} // namespace cyano::ui
