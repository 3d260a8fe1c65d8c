// Checks a saved battle against the JSON Schema of cardgen/play/battle.py, and fills in its defaults.

function checked(value, schema = DATA.schema, path = "the file") {
  if (schema.$ref) schema = DATA.schema.$defs[schema.$ref.split("/").pop()];
  const type = Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
  if (value === null || type !== schema.type) throw new Error(`${path} should be of type ${schema.type}`);
  const allowed = "const" in schema ? [schema.const] : schema.enum;
  if (allowed && !allowed.includes(value)) throw new Error(`${path} should be ${allowed.join(" or ")}`);
  if (schema.pattern && !RegExp(schema.pattern).test(value)) throw new Error(`${path} should match ${schema.pattern}`);
  const size = type === "integer" ? value : (type === "string" ? [...value] : Object.keys(value)).length;
  if (size < schema.minimum || size > (schema.maximum ?? schema.maxLength ?? schema.maxItems ?? schema.maxProperties)) {
    throw new Error(`${path} is past its limit`);
  }
  if (type === "array") return value.map((item) => checked(item, schema.items, path));
  return type === "object" ? checkedObject(value, schema, path) : value;
}

function checkedObject(value, { properties = {}, additionalProperties }, path) {
  const keys = new Set([...Object.keys(properties), ...Object.keys(value)]);
  const entries = [...keys].map((key) => {
    const schema = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
    if (!schema) throw new Error(`${path} has an unknown key, ${key}`);
    if (!Object.hasOwn(value, key) && !("default" in schema)) throw new Error(`${path} has no ${key}`);
    return [key, checked(Object.hasOwn(value, key) ? value[key] : schema.default, schema, key)];
  });
  return Object.fromEntries(entries);
}
