#include "ui/console/fleet/listener_dialog.h"

#include "core/targets/fleet.h"
#include "ui/common/theme/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace cyano::ui {

ListenerDialog::ListenerDialog(targets::Fleet *fleet, QWidget *parent)
    : FormDialog(tr("Dial-back Address"), tr("For agents installed from now on."), parent)
{
    auto *field = new QLineEdit;
    field->setObjectName("address");
    field->setAccessibleName(windowTitle());
    field->setPlaceholderText(tr("HOST:PORT"));
    auto *explanation = new Label(
        tr("Where hosts can reach this machine. While an agent needs it, that port is open, over TLS. "
           "Left empty, only this machine can connect. Hosts with the method 'remote' need none."),
        Font::Small, Role::SecondaryText);
    explanation->setWordWrap(true);
    form()->addWidget(field);
    form()->addWidget(explanation);

    const auto stored = [this](const Result<> &result) {
        if (result)
            accept();
        else
            refuse(result.error());
    };
    QPushButton *save = addButton(tr("Save"), [=, this] {
        setBusy(true);
        fleet->setListenerAddress(field->text().trimmed()).then(this, stored);
    });
    const auto loaded = [=, this](const Result<agents::ListenerSetting> &setting) {
        if (!setting)
            return refuse(setting.error());
        if (!field->isModified())
            field->setText(setting->address);
        field->setReadOnly(setting->fromEnvironment);
        save->setEnabled(!setting->fromEnvironment);
        if (setting->fromEnvironment)
            banner()->showMessage(Role::Warning,
                                  tr("CYANO_AGENT_ADDRESS sets this, so it cannot be changed here."));
    };
    fleet->listenerSetting().then(this, loaded);
    field->setFocus();
    resize(120 * theme::unit, 62 * theme::unit);
}

} // namespace cyano::ui
