import { create, toBinary } from "@bufbuild/protobuf";
import {
  type AttributeProto,
  AttributeProtoSchema,
  AttributeProto_AttributeType as AttributeType,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  GraphProtoSchema,
  ModelProtoSchema,
  type NodeProto,
  NodeProtoSchema,
  OperatorSetIdProtoSchema,
  type TensorProto,
  TensorProtoSchema,
  TypeProto_TensorSchema,
  TypeProtoSchema,
  type ValueInfoProto,
  ValueInfoProtoSchema,
} from "onnx-buf";
import type { Graph, GraphNode, LoopBody, NodeAttributes } from "./graph.js";
import { bytesOf, type Tensor } from "./tensor.js";

const DATA_TYPES: Record<string, DataType> = {
  Float32Array: DataType.FLOAT,
  Int8Array: DataType.INT8,
  Uint8Array: DataType.UINT8,
  Int32Array: DataType.INT32,
  BigInt64Array: DataType.INT64,
};

/** Larger constants stay outside the encoded graph, which spares copying them and has no limit of 2 GiB. */
const INLINE_BYTES = 4096;
const isExternal = ({ data }: Tensor): boolean => data.byteLength > INLINE_BYTES;

export interface EncodedGraph {
  model: Uint8Array;
  externalData: { path: string; data: Uint8Array }[];
}

/**
 * Encodes the part of a graph that `outputs` need. Values named in `given` become inputs, so what leads up to them
 * is left out. Dropping unneeded nodes is also what spares the gradients of frozen weights.
 */
export function encodeOnnx(graph: Graph, outputs: string[], given: ReadonlySet<string>): EncodedGraph {
  const needed = new Set(outputs);
  const nodes: GraphNode[] = [];
  for (const node of graph.nodes.toReversed()) {
    if (!node.outputs.some((name) => needed.has(name) && !given.has(name))) continue;
    nodes.push(node);
    for (const { inputs } of [node, ...(node.body?.nodes ?? [])]) for (const name of inputs) needed.add(name);
  }
  const inputs = [...needed].filter((name) => given.has(name) || graph.inputs.has(name));
  const constants = [...graph.constants].filter(([name]) => needed.has(name));
  const opsets = [
    { domain: "", version: 21n },
    { domain: "com.microsoft", version: 1n },
  ];
  const model = create(ModelProtoSchema, {
    irVersion: 10n,
    opsetImport: opsets.map((opset) => create(OperatorSetIdProtoSchema, opset)),
    graph: create(GraphProtoSchema, {
      name: "purport",
      node: nodes.reverse().map(encodeNode),
      initializer: constants.map(encodeConstant),
      input: inputs.map((name) => declare(name, graph.inputs.get(name) === "int32" ? DataType.INT32 : DataType.FLOAT)),
      output: outputs.map((name) => declare(name, DataType.FLOAT)),
    }),
  });
  const external = constants.filter(([, tensor]) => isExternal(tensor));
  return {
    model: toBinary(ModelProtoSchema, model),
    externalData: external.map(([path, tensor]) => ({ path, data: bytesOf(tensor) })),
  };
}

function encodeNode({ type, inputs, outputs, attributes, body }: GraphNode): NodeProto {
  const dot = type.lastIndexOf(".");
  return create(NodeProtoSchema, {
    domain: type.slice(0, Math.max(0, dot)),
    opType: type.slice(dot + 1),
    input: inputs,
    output: outputs,
    attribute: [...Object.entries(attributes).map(encodeAttribute), ...(body ? [encodeBody(body)] : [])],
  });
}

function encodeBody({ inputs, outputs, nodes }: LoopBody): AttributeProto {
  const [input, output] = [inputs, outputs].map((names) => names.map((name) => declare(name, DataType.FLOAT, 2)));
  const g = create(GraphProtoSchema, { name: "step", node: nodes.map(encodeNode), input, output });
  return create(AttributeProtoSchema, { name: "body", type: AttributeType.GRAPH, g });
}

function encodeAttribute([name, value]: [string, NodeAttributes[string]]): AttributeProto {
  if (typeof value === "number")
    return create(AttributeProtoSchema, { name, type: AttributeType.INT, i: BigInt(value) });
  if (Array.isArray(value))
    return create(AttributeProtoSchema, { name, type: AttributeType.INTS, ints: value.map(BigInt) });
  if (typeof value === "object")
    return create(AttributeProtoSchema, { name, type: AttributeType.FLOAT, f: value.float });
  return create(AttributeProtoSchema, { name, type: AttributeType.STRING, s: new TextEncoder().encode(value) });
}

function encodeConstant([name, tensor]: [string, Tensor]): TensorProto {
  const dataType = DATA_TYPES[tensor.data.constructor.name];
  const content = isExternal(tensor)
    ? { dataLocation: DataLocation.EXTERNAL, externalData: [{ key: "location", value: name }] }
    : { rawData: bytesOf(tensor) };
  return create(TensorProtoSchema, { name, dataType, dims: tensor.shape.map(BigInt), ...content });
}

/** Shapes are left open, so that one graph serves every batch. A loop must know its values' ranks. */
function declare(name: string, elemType: DataType, rank?: number): ValueInfoProto {
  const shape = rank ? { dim: Array.from({ length: rank }, () => ({})) } : undefined;
  const value = create(TypeProto_TensorSchema, { elemType, shape });
  return create(ValueInfoProtoSchema, {
    name,
    type: create(TypeProtoSchema, { value: { case: "tensorType", value } }),
  });
}
