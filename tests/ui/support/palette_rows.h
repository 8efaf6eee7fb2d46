#pragma once

#include "ui/designer/palette/palette.h"
#include "ui/designer/palette/palette_model.h"

#include <QAbstractItemView>

namespace cyano::test {

/// Looks into each fold among these rows, and leaves open only those that hold the type.
inline QModelIndex unfoldType(ui::PaletteModel *model, const QString &type, int first, int count)
{
    for (int row = first; row < first + count; ++row) {
        if (const auto *entry = model->typeAt(model->index(row)); entry && entry->type == type)
            return model->index(row);
        const int before = model->rowCount();
        model->toggle(model->index(row));
        if (const QModelIndex found = unfoldType(model, type, row + 1, model->rowCount() - before);
            found.isValid())
            return found;
        model->toggle(model->index(row));
    }
    return {};
}

/// Where a drag starts.
inline QWidget *viewportOf(const ui::Palette *palette)
{
    return palette->findChild<QAbstractItemView *>()->viewport();
}

/// Scrolls to a type, and gives its place in the viewport. Null if it is not listed.
inline QPoint revealType(const ui::Palette *palette, const QString &type)
{
    auto *view = palette->findChild<QAbstractItemView *>();
    auto *model = static_cast<ui::PaletteModel *>(view->model());
    const QModelIndex index = unfoldType(model, type, 0, model->rowCount());
    if (!index.isValid())
        return {};
    view->doItemsLayout();
    view->scrollTo(index);
    return view->visualRect(index).center();
}

} // namespace cyano::test
