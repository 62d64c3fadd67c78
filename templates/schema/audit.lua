-- What a spec may tell the audit. specs/audit/namespaces.lua explains each field.
return {
  namespace = {
    "api:identifier",
    "patterns:pattern...",
    elsewhere = "pattern[]?",
    has_older_api = "boolean?",
    variants = "pattern?",
    lookup = "identifier?",
  },
}
