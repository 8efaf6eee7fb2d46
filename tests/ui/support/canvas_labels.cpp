#include "tests/ui/support/canvas_labels.h"

#include "tests/ui/support/strokes.h"
#include "ui/common/canvas/canvas_view.h"

namespace cyano::test {

namespace {

/// From the top of a capital to the bottom of a descender, without the font's leading.
QRectF inkOf(const Stroke &stroke)
{
    return {stroke.rect.left() + 0.5, stroke.baseline - 0.75 * stroke.size, stroke.rect.width() - 1,
            stroke.size};
}

bool spells(const QString &painted, const QString &name, bool mayBeCut)
{
    if (painted.endsWith(name))
        return true;
    const QStringList ends = painted.split(u'…');
    return mayBeCut && ends.size() == 2 && painted.size() > 8 && name.startsWith(ends.first())
           && name.endsWith(ends.last());
}

} // namespace

QStringList paintedWordsOf(ui::CanvasView *view)
{
    QStringList words;
    for (const Stroke &stroke : strokesOf(view->viewport()))
        words.append(stroke.text);
    return words;
}

QStringList labelFaultsOf(ui::CanvasView *view)
{
    QStringList faults;
    const QList<Stroke> strokes = strokesOf(view->viewport());
    for (qsizetype i = 0; i < strokes.size(); ++i) {
        const Stroke &stroke = strokes.at(i);
        if (stroke.size < 8.99)
            faults.append(QString("'%1' is %2 px high").arg(stroke.text).arg(stroke.size));
        for (qsizetype other = 0; other < i; ++other) {
            if (inkOf(stroke).intersects(inkOf(strokes.at(other))))
                faults.append(QString("'%1' overlaps '%2'").arg(stroke.text, strokes.at(other).text));
        }
    }
    return faults;
}

QStringList unnamedBoxesOf(ui::CanvasView *view, bool mayBeCut)
{
    QStringList unnamed;
    const QList<Stroke> strokes = strokesOf(view->viewport());
    for (const layout::Box &box : view->picture().boxes) {
        if (box.parent >= 0)
            continue;
        const QString name = box.isFold() ? box.foldTitle : box.name.section("--", -1);
        const QRectF rect = QRectF(view->nodeRect(box.name)).adjusted(0, 0, 0, 6);
        QStringList lines;
        for (const Stroke &stroke : strokes) {
            if (rect.contains(inkOf(stroke).center()))
                lines.append(stroke.text);
        }
        // A name may be broken over lines, and painted in a run for each script.
        bool isNamed = false;
        for (qsizetype count = 1; count <= lines.size(); ++count)
            isNamed = isNamed || spells(lines.first(count).join(QString()), name, mayBeCut);
        if (!isNamed)
            unnamed.append(box.name);
    }
    return unnamed;
}

} // namespace cyano::test
