#pragma once

#include "ui/common/theme/widgets.h"

namespace cyano::ui {

/// One line of the pre-flight: what is wrong, its fix, and a button that unfolds the whole message.
class FindingRow : public QWidget
{
    Q_OBJECT

public:
    FindingRow(const theme::Glyph &glyph, const QString &summary, const QString &whole);

    void setGlyph(const theme::Glyph &glyph) { m_tile->setGlyph(glyph); }
    void addFix(QWidget *fix);

signals:
    void foldChanged();

private:
    Tile *m_tile;
    QBoxLayout *m_line;
};

} // namespace cyano::ui
