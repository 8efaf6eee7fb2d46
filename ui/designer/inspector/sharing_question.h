#pragma once

#include "ui/designer/inspector/form_state.h"

#include <QPointer>
#include <QWidget>

class QPushButton;

namespace cyano::ui {

class Label;

/// Asks, without blocking anything, whether a change is for all users of a shared value. Hidden otherwise.
class SharingQuestion : public QWidget
{
    Q_OBJECT

public:
    explicit SharingQuestion(QWidget *parent = nullptr);

    /// Cancels any question that is still open.
    void ask(const QString &text, int users, const FormState::Answer &answer);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void finish(std::optional<edit::Reach> reach);

    Label *m_text;
    QPushButton *m_all;
    FormState::Answer m_answer;
    QPointer<QWidget> m_returnTo;
};

} // namespace cyano::ui
