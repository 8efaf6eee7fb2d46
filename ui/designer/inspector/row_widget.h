#pragma once

#include "ui/designer/inspector/row.h"

#include <QWidget>

class QBoxLayout;
class QToolButton;

namespace cyano::ui {

class CodeEdit;
class FieldEdit;
class Label;
class RowLabel;

/// Shows one Row, and then each later Row with its id.
class RowWidget : public QWidget
{
    Q_OBJECT

public:
    explicit RowWidget(QWidget *parent);
    ~RowWidget() override;

    /// Never replaces text that the user has changed. `isCurrent` says that the row reflects every commit.
    void present(const Row &row, bool isReadOnly, bool isCurrent);
    /// Sends what has been typed, if anything.
    void commit();
    void focusBox();
    void setShowsHelp(bool shows);
    /// In the order that Tab visits them.
    QWidgetList stops() const;

signals:
    /// Its box has got the focus.
    void entered();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void presentButtons(bool isReadOnly);
    void replaceEditor();
    QString typedText() const;
    void setText(const QString &text);
    void fitLines();
    void showMessage();
    void showMenu();
    bool handleKey(QKeyEvent *key);

    Row m_row;
    QBoxLayout *m_layout;
    QBoxLayout *m_firstLine;
    RowLabel *m_label;
    QList<QToolButton *> m_buttons;
    QToolButton *m_menuButton = nullptr;
    /// One of the next two, or null.
    QWidget *m_editor = nullptr;
    FieldEdit *m_line = nullptr;
    CodeEdit *m_lines = nullptr;
    Label *m_message = nullptr;
    QString m_refusal;
    /// What the box's check says of the text, from a keystroke until the text is set again.
    std::optional<QString> m_verdict;
    /// The editor's text when it was last filled in or committed.
    QString m_cleanText;
    bool m_awaitsOutcome = false;
    bool m_showsHelp = false;
};

} // namespace cyano::ui
