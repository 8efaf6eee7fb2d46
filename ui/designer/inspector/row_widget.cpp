#include "ui/designer/inspector/row_widget.h"

#include "core/base/threads.h"
#include "ui/common/source/code_edit.h"
#include "ui/common/theme/widgets.h"
#include "ui/designer/inspector/field_edit.h"
#include "ui/designer/inspector/row_label.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QPointer>
#include <QToolButton>

namespace cyano::ui {

namespace {

constexpr int indentPerLevel = 3 * theme::unit;
constexpr int buttonSize = 5 * theme::unit + 2;

QToolButton *makeSmallButton(QWidget *parent)
{
    QToolButton *button = makeIconButton("function", {}, parent);
    button->setFixedSize(buttonSize, buttonSize);
    button->setIconSize({14, 14});
    button->setCursor(Qt::ArrowCursor);
    return button;
}

void describe(QToolButton *button, const QString &name, const QString &icon, const QString &text)
{
    button->setObjectName(name);
    if (button->property("iconName") != icon) {
        button->setProperty("iconName", icon);
        button->setIcon(theme::icon(icon));
    }
    button->setToolTip(theme::plainToolTip(text));
    button->setAccessibleName(text);
}

} // namespace

RowWidget::RowWidget(QWidget *parent)
    : QWidget(parent),
      m_layout(new QVBoxLayout(this)),
      m_firstLine(new QHBoxLayout),
      m_label(new RowLabel(this))
{
    m_layout->setSpacing(0);
    m_layout->addLayout(m_firstLine);
    m_firstLine->setSpacing(0);
    m_firstLine->addWidget(m_label, 1);
    connect(m_label, &QAbstractButton::clicked, this, [this] {
        // A copy, since running it may present another row here.
        if (const auto activate = m_row.activate)
            activate();
        else
            focusBox();
    });
}

RowWidget::~RowWidget()
{
    // It would commit on losing the focus.
    if (m_editor)
        m_editor->removeEventFilter(this);
}

void RowWidget::present(const Row &row, bool isReadOnly, bool isCurrent)
{
    const auto shapeOf = [](const Row &each) { return each.box ? int(each.box->kind) : -1; };
    const Row old = std::exchange(m_row, row);
    const bool isNewEditor = shapeOf(old) != shapeOf(row);
    if (isNewEditor)
        replaceEditor();
    m_layout->setContentsMargins(row.depth * indentPerLevel,
                                 row.isRuled ? 3 * theme::unit + 1
                                 : row.box   ? theme::unit + 2
                                             : 2,
                                 0, 0);
    m_label->configure(row);
    m_label->setVisible(!row.label.isEmpty());
    presentButtons(isReadOnly);

    if (row.box) {
        m_editor->setObjectName(row.id);
        m_editor->setAccessibleName(row.label.isEmpty() ? row.box->placeholder : row.label);
        m_editor->setProperty("readOnly", isReadOnly);
        if (m_line)
            m_line->configure(*row.box, row.menu ? buttonSize - theme::unit : 0);
        else
            m_lines->setPlaceholderText(row.box->placeholder);
        const bool isUntouched = typedText() == m_cleanText && !m_awaitsOutcome && m_refusal.isEmpty();
        if (isNewEditor || old.box->chip != row.box->chip || (isUntouched && isCurrent))
            setText(row.box->text);
    }
    showMessage();
    // Every edit presents every row again, and painting them all would cost more than the canvas does.
    if (isNewEditor || m_lines || old.isRuled != row.isRuled || old.depth != row.depth)
        update();
}

void RowWidget::presentButtons(bool isReadOnly)
{
    while (m_buttons.size() < m_row.buttons.size()) {
        const qsizetype index = m_buttons.size();
        m_buttons.append(makeSmallButton(this));
        m_firstLine->insertWidget(int(index) + 1, m_buttons.last());
        connect(m_buttons.last(), &QToolButton::clicked, this,
                [this, index] { Command(m_row.buttons.at(index)).run(); });
    }
    for (qsizetype i = 0; i < m_buttons.size(); ++i) {
        const Command command = m_row.buttons.value(i);
        describe(m_buttons[i], command.icon + u':' + m_row.id, command.icon, command.text);
        m_buttons[i]->setEnabled(command.run && (!isReadOnly || command.worksReadOnly));
        m_buttons[i]->setVisible(i < m_row.buttons.size());
    }

    if (m_row.menu && !m_menuButton) {
        m_menuButton = makeSmallButton(this);
        m_menuButton->setFocusPolicy(m_editor ? Qt::NoFocus : Qt::TabFocus);
        (m_line ? m_line->layout() : m_firstLine)->addWidget(m_menuButton);
        connect(m_menuButton, &QToolButton::clicked, this, &RowWidget::showMenu);
    }
    if (m_menuButton) {
        describe(m_menuButton, "menu:" + m_row.id, "function", tr("Ways to give this value (Alt+Return)"));
        m_menuButton->setVisible(m_row.menu && !isReadOnly);
    }
}

void RowWidget::replaceEditor()
{
    const bool hadFocus = m_editor && m_editor->hasFocus();
    m_line = nullptr;
    m_lines = nullptr;
    const QWidgetList retired{std::exchange(m_editor, nullptr), std::exchange(m_menuButton, nullptr)};
    if (m_row.box && m_row.box->kind == Box::Kind::Line) {
        m_editor = m_line = new FieldEdit(this);
        auto *inside = new QHBoxLayout(m_line);
        inside->setContentsMargins(0, 0, theme::unit - 1, 0);
        inside->addStretch();
        connect(m_line, &FieldEdit::completed, this, &RowWidget::commit);
        connect(m_line, &FieldEdit::textEdited, this, [this](const QString &text) {
            if (!m_row.box || !m_row.box->check)
                return;
            runInBackground(
                m_line, [check = m_row.box->check, text] { return check(text); },
                [this, text](const Result<> &checked) {
                    if (!m_line || typedText() != text || !m_line->isModified())
                        return;
                    m_verdict = checked ? QString() : checked.error();
                    showMessage();
                });
        });
    } else if (m_row.box) {
        m_editor = m_lines =
            new CodeEdit(m_row.box->kind == Box::Kind::Yaml ? Language::Yaml : Language::Plain, this);
        m_lines->setTabChangesFocus(true);
        m_lines->setLineWrapMode(QPlainTextEdit::WidgetWidth);
        m_lines->setFrameShape(QFrame::NoFrame);
        // The row draws the frame, rounded like a line edit's.
        m_lines->viewport()->setAutoFillBackground(false);
        m_lines->document()->setDocumentMargin(2 * theme::unit - 1);
        connect(m_lines->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged,
                this, &RowWidget::fitLines, Qt::QueuedConnection);
    }
    if (m_editor) {
        m_editor->installEventFilter(this);
        m_layout->insertWidget(1, m_editor);
        m_editor->show();
    }
    if (hadFocus)
        (m_editor ? m_editor : m_label)->setFocus();
    for (QWidget *widget : retired) {
        if (widget) {
            widget->setObjectName({});
            widget->hide();
            widget->deleteLater();
        }
    }
}

QString RowWidget::typedText() const
{
    return m_line ? m_line->text() : m_lines->toPlainText();
}

void RowWidget::setText(const QString &text)
{
    m_refusal.clear();
    m_verdict.reset();
    if (typedText() != text && m_line) {
        m_line->setText(text);
        m_line->setCursorPosition(m_line->hasFocus() ? int(text.size()) : 0);
    } else if (typedText() != text) {
        m_lines->setPlainText(text);
    }
    m_line ? m_line->setModified(false) : fitLines();
    m_cleanText = typedText();
}

void RowWidget::fitLines()
{
    if (!m_lines)
        return;
    const int wrapped = int(m_lines->document()->size().height());
    m_lines->setFixedHeight(std::clamp(wrapped + 1, 3, 14) * m_lines->fontMetrics().lineSpacing()
                            + 4 * theme::unit);
}

void RowWidget::commit()
{
    if (!m_editor || typedText() == m_cleanText)
        return;
    const QString text = m_cleanText = typedText();
    m_awaitsOutcome = true;
    m_refusal.clear();
    if (m_row.box->adds)
        setText({});
    Box(*m_row.box).commit(text, [self = QPointer(this), text](const Result<> &outcome) {
        if (!self || !self->m_editor)
            return;
        self->m_awaitsOutcome = false;
        if (!outcome) {
            // What was typed stays, to be corrected, unless the user called the change off.
            self->setText(outcome.error().isEmpty() ? self->m_row.box->text : text);
            self->m_refusal = outcome.error();
        }
        self->showMessage();
    });
}

void RowWidget::focusBox()
{
    (m_editor ? m_editor : m_label)->setFocus();
    if (m_line && m_line->text().isEmpty() && !m_row.box->chip.isEmpty())
        m_line->offerTerms(true);
}

void RowWidget::setShowsHelp(bool shows)
{
    if (std::exchange(m_showsHelp, shows) != shows)
        showMessage();
}

QWidgetList RowWidget::stops() const
{
    QWidgetList stops{m_label};
    for (QToolButton *button : m_buttons)
        stops.append(button);
    stops << (m_editor ? m_editor : m_menuButton);
    stops.removeIf([](const QWidget *widget) { return !widget || widget->focusPolicy() == Qt::NoFocus; });
    return stops;
}

void RowWidget::showMessage()
{
    constexpr qsizetype longest = 420;
    QString text = m_refusal.isEmpty() ? m_verdict.value_or(m_row.problem) : m_refusal;
    const Role role = !m_refusal.isEmpty() ? Role::Failed
                      : text.isEmpty()     ? Role::SecondaryText
                      : m_verdict          ? Role::Warning
                                           : m_row.problemRole;
    if (m_editor) {
        QStringList said{text, m_row.isRequired ? tr("Required") : QString(), m_row.box->chip, m_row.note,
                         m_row.help};
        said.removeAll(QString());
        if (const QString description = said.join(u'\n'); description != m_editor->accessibleDescription())
            m_editor->setAccessibleDescription(description);
    }
    if (text.isEmpty() && (!m_editor || m_showsHelp))
        text = m_row.help;
    if (!m_message && !text.isEmpty()) {
        m_message = new Label({}, Font::Small, role, this);
        m_message->setWordWrap(true);
        m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_layout->addWidget(m_message);
    }
    if (m_message) {
        m_message->setObjectName("message:" + m_row.id);
        const bool isSubtitle = !m_editor && !m_row.icon.isEmpty();
        m_message->setContentsMargins(isSubtitle
                                          ? QMargins(theme::iconSize + 2 * theme::unit, 0, 0, theme::unit)
                                          : QMargins(0, theme::unit, 0, 2));
        m_message->setRole(role);
        m_message->setText(text.size() > longest ? text.left(longest) + u'\u2026' : text);
        m_message->setVisible(!text.isEmpty());
    }
}

void RowWidget::showMenu()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QMenu *rare = nullptr;
    for (const Command &command : m_row.menu()) {
        if (command.isRare && !rare)
            rare = menu->addMenu(tr("Other Functions"));
        QAction *action = (command.isRare ? rare : menu)->addAction(command.text);
        action->setSeparator(command.text.isEmpty());
        action->setCheckable(command.isChecked);
        action->setChecked(command.isChecked);
        action->setEnabled(bool(command.run));
        if (command.run)
            connect(action, &QAction::triggered, this, command.run, Qt::QueuedConnection);
    }
    menu->popup(m_menuButton->mapToGlobal(m_menuButton->rect().bottomRight())
                - QPoint(menu->sizeHint().width(), 0));
}

bool RowWidget::handleKey(QKeyEvent *key)
{
    const bool isPress = key->type() == QEvent::KeyPress;
    const bool isReturn = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    const bool isEdited = typedText() != m_cleanText;
    if (key->matches(QKeySequence::Save) && !m_row.box->adds)
        commit();
    if (!isEdited && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
        // With no typing to take back, these are the window's.
        key->ignore();
        return true;
    }
    const bool opensMenu =
        isReturn && key->modifiers() & Qt::AltModifier && m_menuButton && m_menuButton->isVisible();
    if (isPress && key->key() == Qt::Key_Backtab && m_row.box->adds)
        commit();
    // What is added comes above this box, and decides which field is next.
    const bool addsByTab = key->key() == Qt::Key_Tab && !key->modifiers() && m_row.box->adds && isEdited;
    const bool commits = addsByTab || (isReturn && (m_line || key->modifiers() & Qt::ControlModifier));
    const bool cancels =
        key->key() == Qt::Key_Escape && (isEdited || !m_refusal.isEmpty() || m_row.box->cancel);
    if (!opensMenu && !commits && !cancels)
        return false;
    key->accept();
    if (isPress && opensMenu) {
        showMenu();
    } else if (isPress && commits) {
        commit();
    } else if (isPress) {
        setText(m_row.box->text);
        showMessage();
        if (const auto cancel = m_row.box->cancel)
            cancel();
    }
    return true;
}

bool RowWidget::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_editor)
        return false;
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride)
        return handleKey(static_cast<QKeyEvent *>(event));
    if (m_lines && (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut))
        update();
    if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        if (reason == Qt::PopupFocusReason || reason == Qt::ActiveWindowFocusReason)
            return false;
        if (!m_row.box->adds)
            commit();
    } else if (event->type() == QEvent::FocusIn) {
        emit entered();
    }
    return false;
}

void RowWidget::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_row.isRuled)
        painter.fillRect(0, 2 * theme::unit, width(), 1, theme::color(Role::Hairline));
    for (int level = 0; level < m_row.depth; ++level)
        painter.fillRect(level * indentPerLevel + theme::unit, 0, 1, height(), theme::color(Role::Hairline));
    if (m_lines) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme::color(m_lines->hasFocus() ? Role::Accent : Role::Hairline));
        painter.drawRoundedRect(QRectF(m_lines->geometry()).adjusted(0.5, 0.5, -0.5, -0.5),
                                theme::controlRadius, theme::controlRadius);
    }
}

} // namespace cyano::ui
