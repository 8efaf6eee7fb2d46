#pragma once

#include <QPointer>
#include <QWidget>

class QLineEdit;
class QToolButton;

namespace cyano::ui {

class Label;
class SourceEditor;

/// Find and replace in an editor. Hidden until it is opened.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(QWidget *parent = nullptr);

    void setEditor(SourceEditor *editor);
    void open(bool withReplace);
    void findNext() { step(1); }
    void findPrevious() { step(-1); }

protected:
    bool event(QEvent *event) override;

private:
    Qt::CaseSensitivity sensitivity() const;
    QList<int> matches() const;
    /// 0 stays on a match that starts where the selection does.
    void step(int direction);
    void showCount();
    void replace(bool all);
    void dismiss();

    QPointer<SourceEditor> m_editor;
    QLineEdit *m_find;
    QToolButton *m_matchCase;
    Label *m_count;
    QWidget *m_replacing;
    QLineEdit *m_replacement;
};

} // namespace cyano::ui
