#pragma once

#include <QDialog>

class QBoxLayout;
class QProgressBar;
class QScrollArea;

namespace cyano::ui {

class Banner;

/// A title, a scrolling form, a note that says what is wrong, and a row of buttons.
class FormDialog : public QDialog
{
    Q_OBJECT

public:
    /// Ignored once a request is on its way, since its outcome would go unseen.
    void reject() override;

protected:
    FormDialog(const QString &title, const QString &footnote, QWidget *parent);

    QBoxLayout *form() const { return m_form; }
    Banner *banner() const { return m_banner; }
    static void addCaption(QBoxLayout *column, const QString &text);
    /// Return presses the last one added, unless that is then made a Danger button.
    QPushButton *addButton(const QString &text, const std::function<void()> &pressed);
    /// Puts it between the title and the form, where it does not scroll away.
    void setHead(QWidget *head);
    /// Puts it beside the form, which becomes a column, and fills most of the window.
    void setWideView(QWidget *view);
    bool hasWideView() const;
    /// Grows to fit the form, as far as the window allows.
    void fitForm();

    bool isBusy() const { return m_isBusy; }
    void setBusy(bool busy);
    /// The percentage is -1 if there is none.
    void showProgress(const QString &step, int percent);
    /// Ends the wait, and says why nothing happened.
    void refuse(const QString &reason);

private:
    QWidget *m_head = nullptr;
    QScrollArea *m_scroll;
    QBoxLayout *m_body;
    QBoxLayout *m_form;
    Banner *m_banner;
    QProgressBar *m_progress;
    QWidget *m_footer;
    QBoxLayout *m_buttons;
    bool m_isBusy = false;
};

} // namespace cyano::ui
