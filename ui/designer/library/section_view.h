#pragma once

#include "ui/designer/library/section.h"

#include <QListView>
#include <QStackedWidget>

namespace cyano::ui {

class SectionModel;

/// A section's items, two lines each.
class SectionView : public QListView
{
    Q_OBJECT

public:
    explicit SectionView(const theme::Glyph &glyph, QWidget *parent = nullptr);

    /// Selects the first item with this title, if there is one.
    void setItems(const QList<SectionItem> &items, const QString &selectedTitle);
    std::optional<SectionItem> selectedItem() const;

private:
    SectionModel *m_model;
};

/// Shows one of its widgets inside a rounded hairline.
class SectionCard : public QStackedWidget
{
public:
    SectionCard();

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace cyano::ui
