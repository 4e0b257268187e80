export type TensorData = Float32Array | Int8Array | Uint8Array | Int32Array | BigInt64Array;

/** Numbers in row-major order. */
export interface Tensor<Data extends TensorData = TensorData> {
  data: Data;
  shape: readonly number[];
}

export type FloatTensor = Tensor<Float32Array>;

/** Tensors by name: a model's weights, or the inputs of one run. */
export type Tensors = Map<string, Tensor>;

export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, length) => size * length, 1);
}

export function zeros(...shape: number[]): FloatTensor {
  return { data: new Float32Array(sizeOf(shape)), shape };
}

export function indices(values: ArrayLike<number>): Tensor<Int32Array> {
  return { data: new Int32Array(values), shape: [values.length] };
}

/** A view of one row of a matrix. */
export function rowOf(matrix: FloatTensor, row: number): Float32Array {
  const width = matrix.shape[1];
  return matrix.data.subarray(row * width, (row + 1) * width);
}

export function bytesOf({ data }: Tensor): Uint8Array<ArrayBuffer> {
  return new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength);
}

export function transpose({ data, shape: [rows, columns] }: Tensor): Tensor {
  const result = { data: data.slice(), shape: [columns, rows] };
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) result.data[column * rows + row] = data[row * columns + column];
  }
  return result;
}
