#pragma once

#include "tests/e2e/session/session.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/canvas_view.h"
#include "ui/common/difference/difference_view.h"

#include <QListWidget>
#include <QTextBrowser>

// What a person sees in a difference.

namespace cyano::test {

/// The one on show, once it has a picture; or null.
inline ui::DifferenceView *differenceIn(const Session &session)
{
    ui::DifferenceView *found = nullptr;
    const auto isDrawn = [&] {
        for (ui::DifferenceView *view : session.window()->findChildren<ui::DifferenceView *>())
            found = view->isVisible() && view->comparison().layout ? view : found;
        return found != nullptr;
    };
    return eventually(isDrawn) ? found : nullptr;
}

/// "db added, web replaced", in the order of the alphabet.
inline QString marksOn(const ui::CanvasView *canvas)
{
    QStringList marks;
    for (const ui::NodeItem *node : canvas->canvasScene().nodeItems()) {
        if (node->look().mark != ui::ChangeMark::None)
            marks.append(node->look().name + u' ' + ui::wordFor(node->look().mark));
    }
    for (const ui::WireItem *wire : canvas->canvasScene().wireItems()) {
        if (wire->look().mark != ui::ChangeMark::None)
            marks.append(wire->id().source + u'>' + wire->look().target + u' '
                         + ui::wordFor(wire->look().mark));
    }
    marks.sort();
    return marks.join(", ");
}

inline QString detailsOf(const ui::DifferenceView *view)
{
    return view->findChild<QTextBrowser *>("differenceDetails")->toPlainText();
}

/// Every row with its details, as one who walks the list with the Down key reads them.
inline QString walkThrough(const ui::DifferenceView *view)
{
    auto *list = view->findChild<QListWidget *>("differences");
    QString text;
    QTest::keyClick(list, Qt::Key_Home);
    for (int row = 0; row < list->count(); ++row) {
        text += list->currentIndex().data(Qt::AccessibleDescriptionRole).toString() + u'\n' + detailsOf(view);
        QTest::keyClick(list, Qt::Key_Down);
    }
    return text;
}

} // namespace cyano::test
