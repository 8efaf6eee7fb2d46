#include "ui/console/pages/update_options.h"

#include "ui/common/theme/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>

namespace cyano::ui {

UpdateOptions::UpdateOptions()
{
    using Flags = model::UpdateFlags;
    auto *options = new QWidget;
    auto *list = new QVBoxLayout(options);
    list->setContentsMargins(4 * theme::unit, 0, 0, 0);
    auto *opener = new QCheckBox(tr("Use other options"));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(opener);
    column->addWidget(options);
    options->hide();
    connect(opener, &QCheckBox::toggled, this, [this, options](bool isOpen) {
        m_isOpen = isOpen;
        options->setVisible(isOpen);
        emit changed();
    });

    const auto offer = [&](bool Flags::*flag, const QString &text, const QString &option) {
        auto *box = new QCheckBox(text);
        box->setToolTip(tr("In a terminal, this is %1.").arg(option));
        list->addWidget(box);
        connect(box, &QCheckBox::toggled, this, [this, flag](bool isSet) {
            m_flags.*flag = isSet;
            emit changed();
        });
    };
    offer(&Flags::skipInstall, tr("Install nothing new"), "--skip-install");
    offer(&Flags::skipUninstall, tr("Leave what is removed running"), "--skip-uninstall");
    offer(&Flags::skipReinstall, tr("Replace nothing yet"), "--skip-reinstall");
    offer(&Flags::forceReinstall, tr("Replace, never update in place"), "--force-reinstall");
    offer(&Flags::skipDriftCheck, tr("Skip the drift check"), "--skip-drift-check");
    offer(&Flags::skipHeal, tr("Skip the status check and healing"), "--skip-heal");
    offer(&Flags::ignoreFailure, tr("Go on if uninstalling fails"), "--ignore-failure");

    auto *instances = new QLineEdit;
    instances->setObjectName("reinstall-list");
    instances->setAccessibleName(tr("Also replace these instances"));
    instances->setPlaceholderText(tr("Ids, with commas between them"));
    list->addWidget(new Label(instances->accessibleName()));
    list->addWidget(instances);
    connect(instances, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_flags.reinstall.clear();
        for (const QString &id : text.split(u',')) {
            if (!id.trimmed().isEmpty())
                m_flags.reinstall.append(id.trimmed());
        }
        emit changed();
    });
}

} // namespace cyano::ui
