/** The processor, or one of ONNX Runtime's providers for a GPU. */
export const DEVICES = ["cpu", "cuda", "webgpu", "dml", "coreml"] as const;
export type Device = (typeof DEVICES)[number];

export const DEVICE_NEEDS: Record<Exclude<Device, "cpu">, string> = {
  cuda: "Linux on x64, CUDA 12, cuDNN, and onnxruntime-node installed with ONNXRUNTIME_NODE_INSTALL=cuda12",
  webgpu: "a GPU driver for Vulkan, Direct3D 12 or Metal",
  dml: "Windows with Direct3D 12",
  coreml: "macOS",
};
