#include "ui/console/details/property_dialog.h"

#include "core/blueprint/yaml/document.h"
#include "core/blueprint/yaml/emitter.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/run/open_deployment.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace cyano::ui {

PropertyDialog::PropertyDialog(OpenDeployment *deployment, const model::Instance &instance,
                               const QString &name, QWidget *parent)
    : FormDialog(tr("A Runtime Property of %1").arg(instance.id), tr("The change is logged."), parent)
{
    const Entry *known = instance.runtimeProperties.find(name);
    auto *nameField = new QLineEdit(name);
    nameField->setAccessibleName(tr("Name"));
    nameField->setReadOnly(known);
    auto *valueField = new QLineEdit;
    valueField->setMaxLength(std::numeric_limits<int>::max());
    valueField->setText(known ? yaml::toFlowYaml(known->value) : QString());
    valueField->setAccessibleName(tr("Value, as YAML"));
    for (QLineEdit *field : {nameField, valueField}) {
        field->setFont(theme::font(Font::Mono));
        form()->addWidget(new Label(field->accessibleName()));
        form()->addWidget(field);
        form()->addSpacing(2 * theme::unit);
    }

    const auto send = [=, this, id = instance.id](const std::optional<Value> &value) {
        if (nameField->text().trimmed().isEmpty())
            return refuse(tr("A runtime property needs a name."));
        setBusy(true);
        const model::Intervention edit{.kind = model::Intervention::Kind::SetProperty,
                                       .instanceId = id,
                                       .name = known ? name : nameField->text().trimmed(),
                                       .value = value};
        deployment->target()
            ->runs()
            .intervene(deployment->live().run().id, edit)
            .then(this, [this](const Result<> &made) { made ? accept() : refuse(made.error()); });
    };
    connect(deployment, &OpenDeployment::blueprintChanged, this, [this] { done(Rejected); });
    if (known)
        addButton(tr("Remove"), [send] { send(std::nullopt); });
    addButton(tr("Set"), [=, this] {
        const yaml::DocumentPtr parsed = yaml::Document::parse(SourceFile::fromText({}, valueField->text()));
        parsed->isValid() ? send(parsed->value()) : refuse(parsed->diagnostics().first().message());
    });
    (known ? valueField : nameField)->setFocus();
    valueField->selectAll();
    fitForm();
}

} // namespace cyano::ui
