#include "ui/console/pages/finding_row.h"

#include "ui/common/theme/advice.h"

#include <QBoxLayout>
#include <QToolButton>

namespace cyano::ui {

using theme::unit;

FindingRow::FindingRow(const theme::Glyph &glyph, const QString &summary, const QString &whole)
    : m_tile(new Tile(5 * unit)), m_line(new QHBoxLayout)
{
    m_tile->setGlyph(glyph);
    auto *line = new Label(inWindowWords(summary).simplified());
    line->setObjectName("finding");
    line->setElideMode(Qt::ElideRight);
    line->setToolTip(theme::plainToolTip(summary));
    line->setMinimumHeight(theme::controlHeight);
    auto *detail = new Label(inWindowWords(whole), Font::Body, Role::SecondaryText, this);
    detail->setWordWrap(true);
    detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    detail->setContentsMargins(7 * unit, 0, 7 * unit, unit);
    // A long path must not widen the list.
    detail->setMinimumWidth(1);
    detail->hide();
    QToolButton *fold = makeIconButton("chevron-right", tr("Details"));
    fold->setCheckable(true);
    fold->setFocusPolicy(Qt::TabFocus);
    fold->setAccessibleDescription(line->text());
    connect(fold, &QToolButton::toggled, this, [this, fold, detail](bool isOpen) {
        fold->setIcon(isOpen ? theme::icon("chevron-down") : theme::icon("chevron-right"));
        detail->setVisible(isOpen);
        emit foldChanged();
    });

    m_line->setSpacing(2 * unit);
    m_line->addWidget(m_tile);
    m_line->addWidget(line, 1);
    m_line->addWidget(fold);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_line);
    column->addWidget(detail);
}

void FindingRow::addFix(QWidget *fix)
{
    QWidget *fold = m_line->itemAt(m_line->count() - 1)->widget();
    m_line->insertWidget(m_line->count() - 1, fix);
    setTabOrder(fix, fold);
}

} // namespace cyano::ui
