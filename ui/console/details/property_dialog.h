#pragma once

#include "ui/console/run/form_dialog.h"

namespace cyano::model {
struct Instance;
}

namespace cyano::ui {

class OpenDeployment;

/// Sets or removes one runtime property. With no name, it asks for that too.
class PropertyDialog : public FormDialog
{
    Q_OBJECT

public:
    PropertyDialog(OpenDeployment *deployment, const model::Instance &instance, const QString &name,
                   QWidget *parent);
};

} // namespace cyano::ui
