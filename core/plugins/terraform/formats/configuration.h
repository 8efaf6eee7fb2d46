#pragma once

#include "core/base/diagnostic.h"
#include "core/plugins/terraform/formats/hcl.h"

#include <QMap>

namespace cyano::terraform {

/// Something that has a name in a module, and so can be referred to.
struct Definition
{
    /// `aws_instance.web`, `data.x.y`, `local.boot`, `var.size`, `module.db`, `output.ip`. A call of a
    /// module that we can read also has one for each argument: `module.db.var.size`.
    QString name;
    Item item;
    /// The files that it names, such as templates, and the values that are given to a variable.
    QList<SourceRange> attachments;
    /// Its value without comments.
    QString code;

    bool isResource() const { return item.isBlock && item.words.first() == u"resource"; }
    /// Whether it calls a module by a relative path.
    bool isLocalCall() const;
    bool isArgument() const { return !item.isBlock && name.startsWith(u"module."); }
    bool refersTo(const QString &other) const;
};

struct Module
{
    QString folder;
    /// What its addresses begin with, for each place that calls it: `module.db.`, or empty for the root.
    QStringList prefixes;
    QList<Definition> definitions;
    /// Blocks that define nothing, such as `terraform` and `moved`.
    QList<Item> settings;

    const Definition *find(const QString &name) const;
};

/// A root module and the modules that it calls by a relative path, as far as an outline tells.
struct Configuration
{
    /// The root comes first.
    QList<Module> modules;
    /// By path.
    QMap<QString, Outline> outlines;
    Diagnostics problems;

    /// `values` are `.tfvars` files beside those that Terraform reads by itself. It blocks.
    static Configuration read(const QString &folder, const QList<SourceFilePtr> &values = {});

    /// Null unless it is called by a relative path.
    const Module *moduleAt(const QString &prefix) const;
    /// The range's text, with spaces in place of HCL's comments.
    QString codeOf(const SourceRange &range) const;

    /// Whether the state is kept anywhere but in a file beside the module.
    bool hasBackend() const;
    /// The ephemeral ones too.
    QStringList sensitiveVariables() const;
};

} // namespace cyano::terraform
