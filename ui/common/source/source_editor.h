#pragma once

#include "ui/common/document/text_document.h"
#include "ui/common/source/code_edit.h"
#include "ui/common/theme/theme.h"

#include <QTimer>

namespace cyano::ui {

/// A view of one TextDocument, with line numbers. Typing goes through the document's undo stack, and lines
/// that are not touched keep their endings. Offsets are the document's; positions are QTextDocument's.
class SourceEditor : public CodeEdit
{
    Q_OBJECT

public:
    struct Mark
    {
        QTextCursor range;
        Role role = Role::Failed;
    };

    explicit SourceEditor(TextDocument *source, QWidget *parent = nullptr);

    TextDocument *source() const { return m_source; }
    int offsetOf(int position) const;
    int cursorOffset() const { return offsetOf(textCursor().position()); }
    QTextCursor cursorFor(int begin, int end) const;

    /// Selects a run, and brings it to the middle if it is out of sight.
    void select(int begin, int end);
    /// Squiggles, each with a sign in the margin. They follow the text as it changes.
    void setMarks(const QList<Mark> &marks);
    /// A bar in the margin beside what is selected elsewhere.
    void setSelectedBlocks(const QList<QTextCursor> &blocks);

signals:
    /// Once a key's text is in the document.
    void typed(const QString &text);
    /// Not when it moves only to follow a change made elsewhere.
    void cursorMovedByUser();
    void marginClicked(const QPoint &globalPosition);

protected:
    void focusInEvent(QFocusEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void insertFromMimeData(const QMimeData *data) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void sendChange(int position, int removed, int added);
    void takeEdits(const TextEdits &edits, const SourceFilePtr &before, QObject *origin);
    void flash(const QList<TextSpan> &spans);
    void updateSelections();
    void fitMargin();
    void paintMargin();

    TextDocument *m_source;
    QWidget *m_margin;
    QList<Mark> m_marks;
    QList<QTextCursor> m_selectedBlocks;
    QList<QTextCursor> m_flashes;
    QTimer m_flashTimer;
    /// Where the last keystroke ended. One anywhere else starts a new undo step.
    int m_typedUpTo = -1;
    bool m_isTakingEdits = false;
};

} // namespace cyano::ui
