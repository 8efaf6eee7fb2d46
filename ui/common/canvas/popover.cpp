#include "ui/common/canvas/popover.h"

#include "ui/common/canvas/fuzzy.h"
#include "ui/common/canvas/row_delegate.h"
#include "ui/common/theme/widgets.h"

#include <QListWidget>

namespace cyano::ui {

namespace {

constexpr int margin = 2 * theme::unit;

QLayout *withSideMargins(QWidget *widget, int side)
{
    auto *layout = new QHBoxLayout;
    layout->setContentsMargins(side, 0, side, 0);
    layout->addWidget(widget);
    return layout;
}

} // namespace

Popover::Popover(QLineEdit *field, const QString &title, QWidget *canvas)
    : Card(canvas, Role::Edge),
      m_field(field),
      m_explanation(new Label({}, Font::Small, Role::SecondaryText)),
      m_layout(new QVBoxLayout(this))
{
    setAccessibleName(title);
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(field);
    setFixedWidth(std::min(360, std::max(200, canvas->width() - 2 * margin)));
    auto *heading = new Label(title, Font::Strong);
    heading->setElideMode(Qt::ElideMiddle);
    m_explanation->setObjectName("explanation");
    m_explanation->setWordWrap(true);
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->hide();
    m_field->setAccessibleName(title);
    m_field->setContextMenuPolicy(Qt::NoContextMenu);
    m_field->installEventFilter(this);
    m_layout->setContentsMargins(1, margin + 2, 1, margin);
    m_layout->setSpacing(margin - 2);
    m_layout->addLayout(withSideMargins(heading, margin + 2));
    m_layout->addLayout(withSideMargins(m_field, margin));
    m_layout->addLayout(withSideMargins(m_explanation, margin + 2));
}

void Popover::addBody(QWidget *body)
{
    m_layout->insertWidget(2, body);
    // So that the rows stay where they are as the explanation changes.
    m_explanation->setFixedHeight(2 * m_explanation->fontMetrics().lineSpacing() + 2);
    m_explanation->show();
}

void Popover::explain(const QString &text, Role role)
{
    m_explanation->setText(text);
    m_explanation->setToolTip(theme::plainToolTip(text));
    m_explanation->setRole(role);
    m_explanation->show();
    place();
}

void Popover::showAt(QPoint point)
{
    m_anchor = point;
    show();
    place();
    m_field->setFocus(Qt::PopupFocusReason);
}

void Popover::place()
{
    const QSize room = parentWidget()->size() - QSize(margin, margin);
    m_layout->invalidate();
    const int wanted = m_layout->hasHeightForWidth() ? heightForWidth(width()) : sizeHint().height();
    resize(width(), std::min(wanted, room.height() - margin));
    move(std::max(margin, std::min(m_anchor.x(), room.width() - width())),
         std::max(margin, std::min(m_anchor.y(), room.height() - height())));
}

void Popover::dismiss()
{
    if (std::exchange(m_dismissed, true))
        return;
    if (m_field->hasFocus())
        parentWidget()->setFocus();
    hide();
    deleteLater();
}

bool Popover::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FocusOut
        && static_cast<QFocusEvent *>(event)->reason() != Qt::ActiveWindowFocusReason)
        dismiss();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        key == Qt::Key_Escape ? dismiss() : accept();
    return true;
}

Picker::Picker(const QString &title, const QString &placeholder, QList<Choice> choices, Handler chosen,
               QWidget *canvas)
    : Popover(makeSearchField(placeholder), title, canvas),
      m_choices(std::move(choices)),
      m_chosen(std::move(chosen)),
      m_list(new QListWidget)
{
    m_list->setAccessibleName(title);
    m_list->setItemDelegate(new RowDelegate(m_list));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFocusProxy(field());
    m_list->setMouseTracking(true);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const int rowsThatFit = std::clamp((canvas->height() - 140) / rowHeight, 2, 7);
    m_list->setFixedHeight(rowHeight * std::clamp(int(m_choices.size()), 1, rowsThatFit));
    addBody(m_list);

    connect(field(), &QLineEdit::textChanged, this, &Picker::filter);
    connect(m_list, &QListWidget::itemClicked, this, &Picker::accept);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        if (const Choice *choice = current(); choice && !choice->refusal.isEmpty())
            explain(choice->refusal, Role::Failed);
        else if (choice)
            explain(choice->description.simplified());
    });
    filter();
}

const Choice *Picker::current() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < int(m_shown.size()) ? &m_choices.at(m_shown[row]) : nullptr;
}

void Picker::filter()
{
    m_shown.clear();
    m_list->clear();
    std::vector<int> scores;
    for (const Choice &choice : std::as_const(m_choices)) {
        scores.push_back(matchScore(field()->text(), choice.title,
                                    choice.id + u' ' + choice.note + u' ' + choice.description));
        if (scores.back() > 0)
            m_shown.push_back(int(scores.size()) - 1);
    }
    std::ranges::stable_sort(m_shown, std::greater(), [&](int index) { return scores[index]; });
    constexpr size_t mostRows = 300;
    m_shown.resize(std::min(m_shown.size(), mostRows));
    for (const int index : m_shown) {
        const Choice &choice = m_choices.at(index);
        auto *item = new QListWidgetItem(theme::icon(choice.glyph.icon, choice.glyph.role), choice.title);
        item->setData(RowDelegate::NoteRole, choice.note);
        item->setData(RowDelegate::FadedRole, !choice.refusal.isEmpty());
        m_list->addItem(item);
    }
    m_list->setCurrentRow(0);
    if (m_shown.empty())
        explain(m_choices.isEmpty() ? tr("There is nothing to choose from yet.") : tr("Nothing matches."));
}

void Picker::accept()
{
    if (const Choice *choice = current(); choice && choice->refusal.isEmpty()) {
        dismiss();
        m_chosen(choice->id);
    }
}

bool Picker::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress) {
        const QHash<int, int> steps{
            {Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -6}, {Qt::Key_PageDown, 6}};
        if (const int step = steps.value(static_cast<QKeyEvent *>(event)->key())) {
            m_list->setCurrentRow(std::max(0, std::min(m_list->currentRow() + step, m_list->count() - 1)));
            return true;
        }
    }
    return Popover::eventFilter(watched, event);
}

NamePrompt::NamePrompt(const QString &title, const QString &name, const QString &hint, Check check,
                       Picker::Handler entered, QWidget *canvas)
    : Popover(new QLineEdit(name), title, canvas),
      m_original(name),
      m_check(std::move(check)),
      m_entered(std::move(entered))
{
    setFixedWidth(std::min(width(), 280));
    field()->selectAll();
    const auto reassure = [this, hint] { explain(hint); };
    connect(field(), &QLineEdit::textEdited, this, reassure);
    reassure();
}

void NamePrompt::accept()
{
    const QString name = field()->text().trimmed();
    if (name == m_original) {
        dismiss();
    } else if (const Result<> allowed = m_check(name); !allowed) {
        explain(allowed.error(), Role::Failed);
    } else {
        dismiss();
        m_entered(name);
    }
}

} // namespace cyano::ui
