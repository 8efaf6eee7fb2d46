#include "ui/shell/window/top_bar.h"

#include "ui/common/theme/widgets.h"
#include "ui/shell/window/finder.h"
#include "ui/shell/window/starters.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace cyano::ui {

using theme::unit;

namespace {

void paintPill(QPainter &painter, const QRect &rect, Role fill, Role border, qreal radius)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::color(border));
    painter.setBrush(theme::color(fill));
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

/// One side of the switch between the pages.
class Segment : public QToolButton
{
public:
    explicit Segment(QAction *action)
    {
        setDefaultAction(action);
        setFocusPolicy(Qt::TabFocus);
    }

    QSize sizeHint() const override
    {
        return {QFontMetrics(theme::font(Font::Strong)).horizontalAdvance(text()) + 6 * unit,
                theme::controlHeight - 2};
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        if (isChecked() || hasFocus())
            paintPill(painter, rect(), isChecked() ? Role::Node : Role::Container,
                      hasFocus() ? Role::Accent : Role::Hairline, theme::controlRadius);
        painter.setFont(theme::font(isChecked() ? Font::Strong : Font::Body));
        painter.setPen(theme::color(isChecked() || underMouse() ? Role::Text : Role::SecondaryText));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextHideMnemonic, text());
    }
};

QHBoxLayout *bareRow(QWidget *parent, int spacing)
{
    auto *row = new QHBoxLayout(parent);
    row->setContentsMargins({});
    row->setSpacing(spacing);
    return row;
}

} // namespace

TopBar::TopBar(Finder *finder, QAction *design, QAction *deployments, QAction *deploy, QAction *update,
               QWidget *parent)
    : QWidget(parent),
      m_row(new QHBoxLayout(this)),
      m_switch(new QWidget),
      m_designTools(new QWidget),
      m_folder(new Label({}, Font::Body, Role::SecondaryText)),
      m_file(new Label),
      m_modified(new Label(QStringLiteral(" •"), Font::Strong)),
      m_deploy(new QPushButton),
      m_update(new QPushButton(theme::icon("refresh", Role::OnAccent), tr("Update")))
{
    QHBoxLayout *segments = bareRow(m_switch, 0);
    segments->setContentsMargins(2, 2, 2, 2);
    segments->addWidget(new Segment(design));
    segments->addWidget(new Segment(deployments));
    m_switch->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    setButtonKind(m_update, ButtonKind::Primary);
    for (const auto &[button, action] : {std::pair(m_deploy, deploy), std::pair(m_update, update)}) {
        button->setEnabled(action->isEnabled());
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    }

    m_folder->setElideMode(Qt::ElideLeft);
    m_file->setElideMode(Qt::ElideMiddle);
    // The folder gives way first.
    m_file->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    m_file->setMaximumWidth(52 * unit);
    m_modified->setAccessibleName(tr("Unsaved changes"));
    auto *name = new QWidget;
    // The finder stays where it is, however long the name.
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout *nameRow = bareRow(name, unit);
    for (Label *part : {m_folder, m_file, m_modified})
        nameRow->addWidget(part);
    nameRow->addStretch();
    QHBoxLayout *tools = bareRow(m_designTools, 2 * unit);
    tools->addWidget(name, 4);
    tools->addWidget(finder);
    tools->addStretch(4);
    tools->addWidget(m_deploy);
    tools->addWidget(m_update);

    m_row->setContentsMargins(3 * unit, unit, 3 * unit, 2 * unit + 1);
    m_row->setSpacing(std::max(4 * unit, 61 * unit - m_switch->sizeHint().width()));
    m_row->addWidget(m_switch);
    m_tools = new QHBoxLayout;
    m_tools->setSpacing(2 * unit);
    m_tools->addWidget(m_designTools, 1);
    m_row->addLayout(m_tools, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    showFile({}, {}, false);
    showDeployment({});
}

void TopBar::showDeployment(const QString &id)
{
    const bool isFirst = id.isEmpty();
    m_deploy->setText(isFirst ? tr("Deploy") : tr("Deploy Another"));
    m_deploy->setIcon(theme::icon("play", isFirst ? Role::OnAccent : Role::SecondaryText));
    m_deploy->setFont(theme::font(Font::Body));
    setButtonKind(m_deploy, isFirst ? ButtonKind::Primary : ButtonKind::Plain);
    m_update->setVisible(!isFirst);
    // The second button takes its room from the gap after the finder, and not from the file's name.
    constexpr int gapIndex = 2;
    static_cast<QBoxLayout *>(m_designTools->layout())->setStretch(gapIndex, isFirst ? 4 : 0);
    m_update->setToolTip(theme::plainToolTip(tr("See what would change in %1, and then change it").arg(id)));
}

void TopBar::showFile(const QString &path, const QString &name, bool modified)
{
    const QFileInfo file(path);
    m_folder->setText(path.isEmpty() ? QString() : name.section(u'/', 0, -2).replace(u'/', " / ") + " /");
    m_file->setText(file.fileName());
    m_file->setToolTip(theme::plainToolTip(friendlyPath(path)));
    m_modified->setVisible(modified);
}

void TopBar::showRunBar(QWidget *runBar)
{
    if (runBar && !m_runBar) {
        m_runBar = runBar;
        m_tools->insertWidget(0, runBar, 1);
    }
    m_designTools->setVisible(!runBar);
    if (m_runBar)
        m_runBar->setVisible(runBar);
}

void TopBar::addWidget(QWidget *widget)
{
    m_tools->addWidget(widget);
}

void TopBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(Role::Window));
    painter.fillRect(0, height() - 1, width(), 1, theme::color(Role::Hairline));
    paintPill(painter, m_switch->geometry(), Role::Container, Role::Hairline, theme::nodeRadius);
}

} // namespace cyano::ui
