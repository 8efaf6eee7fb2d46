#pragma once

#include "ui/common/theme/icons.h"

#include <QLabel>

class QAbstractButton;
class QBoxLayout;
class QLineEdit;
class QPushButton;
class QToolButton;

// Small parts that every panel uses.

namespace cyano::ui {

/// Plain text in one of the theme's fonts and colours.
class Label : public QLabel
{
    Q_OBJECT

public:
    explicit Label(const QString &text = {}, Font font = Font::Body, Role role = Role::Text,
                   QWidget *parent = nullptr);

    void setRole(Role role);
    /// Lets the label shrink, shortening its text at that end.
    void setElideMode(Qt::TextElideMode mode);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Role m_role;
    Qt::TextElideMode m_elideMode = Qt::ElideNone;
};

/// An icon on its tinted square.
class Tile : public QWidget
{
    Q_OBJECT

public:
    explicit Tile(int size = 36, QWidget *parent = nullptr);

    void setGlyph(const theme::Glyph &glyph);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    theme::Glyph m_glyph;
};

/// What a panel shows in place of nothing: one sentence, and perhaps one action.
class EmptyState : public QWidget
{
    Q_OBJECT

public:
    EmptyState(const theme::Glyph &glyph, const QString &text, QWidget *parent = nullptr);

    void setContent(const theme::Glyph &glyph, const QString &text);
    QPushButton *addButton(const QString &text);

private:
    Tile *m_tile;
    Label *m_text;
    QBoxLayout *m_layout;
};

/// A tinted note with buttons, hidden until it has something to say.
class Banner : public QWidget
{
    Q_OBJECT

public:
    explicit Banner(QWidget *parent = nullptr);

    /// Makes it as low as the status bar, with links for buttons. The tooltip has what is cut off.
    void setOneLine();
    /// Replaces the text and removes the buttons.
    void showMessage(Role role, const QString &text);
    QPushButton *addButton(const QString &text);
    QString text() const { return m_text->text(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Role m_role = Role::Warning;
    bool m_isOneLine = false;
    Label *m_text;
    QBoxLayout *m_buttons;
};

enum class ButtonKind { Plain, Primary, Danger, Link };

/// A dialog's default button is Primary without this. A Danger button is never the default, so that
/// Return cannot press it.
void setButtonKind(QAbstractButton *button, ButtonKind kind);

/// Flat, with the text as its tooltip and accessible name.
QToolButton *makeIconButton(const QString &icon, const QString &text, QWidget *parent = nullptr);
QLineEdit *makeSearchField(const QString &placeholder, QWidget *parent = nullptr);
/// The caption above a part of a side panel.
Label *makeSectionCaption(const QString &text);
QWidget *makeHairline(Qt::Orientation orientation = Qt::Horizontal, QWidget *parent = nullptr);

} // namespace cyano::ui
