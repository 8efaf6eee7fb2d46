#pragma once

#include "core/blueprint/dsl/blueprint.h"

#include <QDialog>

class QCheckBox;
class QListWidget;

namespace cyano::ui {

/// Shows what deleting some nodes would change and break, before it happens.
class DeleteDialog : public QDialog
{
    Q_OBJECT

public:
    DeleteDialog(dsl::BlueprintPtr blueprint, QStringList nodes, QWidget *parent);

    /// Whether deleting them touches anything else.
    static bool isNeeded(const dsl::Blueprint &blueprint, const QStringList &nodes);
    /// With their contents, unless the user is keeping those.
    QStringList nodes() const;

private:
    void listConsequences();

    dsl::BlueprintPtr m_blueprint;
    QStringList m_nodes;
    QCheckBox *m_withContents;
    QListWidget *m_list;
};

} // namespace cyano::ui
