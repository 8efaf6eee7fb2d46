#pragma once

#include "ui/designer/library/shelf.h"

#include <QListView>

namespace cyano::ui {

class ShelfModel;

/// A shelf's items, two lines each.
class ShelfView : public QListView
{
    Q_OBJECT

public:
    explicit ShelfView(const theme::Glyph &glyph, QWidget *parent = nullptr);

    /// Selects the first item with this title, if there is one.
    void setItems(const QList<ShelfItem> &items, const QString &selectedTitle);
    std::optional<ShelfItem> selectedItem() const;

private:
    ShelfModel *m_model;
};

} // namespace cyano::ui
