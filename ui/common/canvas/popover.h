#pragma once

#include "core/base/result.h"
#include "ui/common/canvas/view_controls.h"
#include "ui/common/theme/icons.h"

#include <optional>

class QBoxLayout;
class QLineEdit;
class QListWidget;

namespace cyano::ui {

class Label;

/// A question asked in place on the canvas, with a field that has the keys and a line of explanation.
/// Escape or a click elsewhere dismisses it, and it deletes itself.
class Popover : public Card
{
    Q_OBJECT

public:
    /// As near to a point of the canvas as fits.
    void showAt(QPoint point);

protected:
    Popover(QLineEdit *field, const QString &title, QWidget *canvas);

    void explain(const QString &text, Role role = Role::SecondaryText);
    void dismiss();
    virtual void accept() = 0;
    bool eventFilter(QObject *watched, QEvent *event) override;
    /// Keys that the field has no use for must not reach the canvas.
    void keyPressEvent(QKeyEvent *) override {}

    QLineEdit *field() const { return m_field; }
    void addBody(QWidget *body);

private:
    void place();

    QLineEdit *m_field;
    Label *m_explanation;
    QBoxLayout *m_layout;
    QPoint m_anchor;
    bool m_dismissed = false;
};

struct Choice
{
    QString id;
    QString title;
    QString note;
    theme::Glyph glyph;
    QString description;
    /// Why it cannot be chosen, if it cannot.
    QString refusal;
};

/// Chooses from a list, which typing narrows.
class Picker : public Popover
{
    Q_OBJECT

public:
    using Handler = std::function<void(const QString &id)>;

    Picker(const QString &title, const QString &placeholder, QList<Choice> choices, Handler chosen,
           QWidget *canvas);

protected:
    void accept() override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void filter();
    const Choice *current() const;

    QList<Choice> m_choices;
    Handler m_chosen;
    QListWidget *m_list;
    std::vector<int> m_shown;
};

/// Asks for a name, and stays open, saying why, while the name is not allowed.
class NamePrompt : public Popover
{
    Q_OBJECT

public:
    using Check = std::function<Result<>(const QString &name)>;

    NamePrompt(const QString &title, const QString &name, const QString &hint, Check check,
               Picker::Handler entered, QWidget *canvas);

    /// The name that it starts with is a suggestion, so entering it unchanged counts too.
    void acceptSuggestion() { m_original.reset(); }

protected:
    void accept() override;

private:
    std::optional<QString> m_original;
    Check m_check;
    Picker::Handler m_entered;
};

} // namespace cyano::ui
