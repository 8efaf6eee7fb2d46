#pragma once

#include "core/base/source_file.h"

// Only the outline of HCL: where each block and attribute begins and ends. What they mean, and what is wrong
// with them, is for Terraform to say, so any text gives some outline.

namespace cyano::terraform {

struct Item
{
    /// An attribute's name, or a block's type and labels.
    QStringList words;
    bool isBlock = false;
    SourceRange range;
    /// An attribute's expression, or what is between a block's braces.
    SourceRange value;
    QList<Item> items;

    /// The attribute or block of that name directly within it, or null.
    const Item *find(QStringView name) const;
    /// The text of an attribute that is a plain string or word; otherwise as it is written.
    QString text(QStringView name) const;
};

struct Outline
{
    QList<Item> items;
    /// The file's text with spaces in place of its comments.
    QString code;
};

/// A `.json` file gives the items that the same configuration would have in HCL.
Outline outlineOf(const SourceFilePtr &file);

bool isConfiguration(const QString &fileName);

} // namespace cyano::terraform
