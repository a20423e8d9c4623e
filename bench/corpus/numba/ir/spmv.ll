; ModuleID = "spmv$14"
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"

@"_ZN08NumbaEnv5bench6corpus5numba7kernels4spmvB3v14B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIiLi1E1C7mutable7alignedE5ArrayIiLi1E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE" = common global i8* null
define void @"_ZN5bench6corpus5numba7kernels4spmvB3v14B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIiLi1E1C7mutable7alignedE5ArrayIiLi1E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE"(i8* %"starts.0", i8* %"starts.1", i64 %"starts.2", i64 %"starts.3", i32* %"starts.4", i64 %"starts.5.0", i64 %"starts.6.0", i8* %"columns.0", i8* %"columns.1", i64 %"columns.2", i64 %"columns.3", i32* %"columns.4", i64 %"columns.5.0", i64 %"columns.6.0", i8* %"values.0", i8* %"values.1", i64 %"values.2", i64 %"values.3", double* %"values.4", i64 %"values.5.0", i64 %"values.6.0", i8* %"x.0", i8* %"x.1", i64 %"x.2", i64 %"x.3", double* %"x.4", i64 %"x.5.0", i64 %"x.6.0", i8* %"y.0", i8* %"y.1", i64 %"y.2", i64 %"y.3", double* %"y.4", i64 %"y.5.0", i64 %"y.6.0")
{
entry:
  %"inserted.meminfo" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} undef, i8* %"starts.0", 0
  %"inserted.parent" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.meminfo", i8* %"starts.1", 1
  %"inserted.nitems" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.parent", i64 %"starts.2", 2
  %"inserted.itemsize" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.nitems", i64 %"starts.3", 3
  %"inserted.data" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.itemsize", i32* %"starts.4", 4
  %".38" = insertvalue [1 x i64] undef, i64 %"starts.5.0", 0
  %"inserted.shape" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.data", [1 x i64] %".38", 5
  %".39" = insertvalue [1 x i64] undef, i64 %"starts.6.0", 0
  %"inserted.strides" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.shape", [1 x i64] %".39", 6
  %"inserted.meminfo.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} undef, i8* %"columns.0", 0
  %"inserted.parent.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.meminfo.1", i8* %"columns.1", 1
  %"inserted.nitems.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.parent.1", i64 %"columns.2", 2
  %"inserted.itemsize.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.nitems.1", i64 %"columns.3", 3
  %"inserted.data.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.itemsize.1", i32* %"columns.4", 4
  %".40" = insertvalue [1 x i64] undef, i64 %"columns.5.0", 0
  %"inserted.shape.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.data.1", [1 x i64] %".40", 5
  %".41" = insertvalue [1 x i64] undef, i64 %"columns.6.0", 0
  %"inserted.strides.1" = insertvalue {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.shape.1", [1 x i64] %".41", 6
  %"inserted.meminfo.2" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} undef, i8* %"values.0", 0
  %"inserted.parent.2" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.meminfo.2", i8* %"values.1", 1
  %"inserted.nitems.2" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.parent.2", i64 %"values.2", 2
  %"inserted.itemsize.2" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.nitems.2", i64 %"values.3", 3
  %"inserted.data.2" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.itemsize.2", double* %"values.4", 4
  %".42" = insertvalue [1 x i64] undef, i64 %"values.5.0", 0
  %"inserted.shape.2" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.data.2", [1 x i64] %".42", 5
  %".43" = insertvalue [1 x i64] undef, i64 %"values.6.0", 0
  %"inserted.strides.2" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.shape.2", [1 x i64] %".43", 6
  %"inserted.meminfo.3" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} undef, i8* %"x.0", 0
  %"inserted.parent.3" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.meminfo.3", i8* %"x.1", 1
  %"inserted.nitems.3" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.parent.3", i64 %"x.2", 2
  %"inserted.itemsize.3" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.nitems.3", i64 %"x.3", 3
  %"inserted.data.3" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.itemsize.3", double* %"x.4", 4
  %".44" = insertvalue [1 x i64] undef, i64 %"x.5.0", 0
  %"inserted.shape.3" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.data.3", [1 x i64] %".44", 5
  %".45" = insertvalue [1 x i64] undef, i64 %"x.6.0", 0
  %"inserted.strides.3" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.shape.3", [1 x i64] %".45", 6
  %"inserted.meminfo.4" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} undef, i8* %"y.0", 0
  %"inserted.parent.4" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.meminfo.4", i8* %"y.1", 1
  %"inserted.nitems.4" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.parent.4", i64 %"y.2", 2
  %"inserted.itemsize.4" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.nitems.4", i64 %"y.3", 3
  %"inserted.data.4" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.itemsize.4", double* %"y.4", 4
  %".46" = insertvalue [1 x i64] undef, i64 %"y.5.0", 0
  %"inserted.shape.4" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.data.4", [1 x i64] %".46", 5
  %".47" = insertvalue [1 x i64] undef, i64 %"y.6.0", 0
  %"inserted.strides.4" = insertvalue {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.shape.4", [1 x i64] %".47", 6
  %"starts" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"starts"
  %"columns" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"columns"
  %"values" = alloca {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"values"
  %"x" = alloca {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"x"
  %"y" = alloca {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"y"
  %"row" = alloca i64
  store i64 0, i64* %"row"
  %".71" = alloca {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".71"
  %"$64pred" = alloca i1
  store i1 0, i1* %"$64pred"
  %"total.2" = alloca double
  store double 0.0, double* %"total.2"
  %".91" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".91"
  %".123" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".123"
  %".154" = alloca {i32, i32, i32}
  store {i32, i32, i32} zeroinitializer, {i32, i32, i32}* %".154"
  %".164" = alloca {i32, i32, i32}
  store {i32, i32, i32} zeroinitializer, {i32, i32, i32}* %".164"
  %".168" = alloca {i32*, i32, i32, i32*}
  store {i32*, i32, i32, i32*} zeroinitializer, {i32*, i32, i32, i32*}* %".168"
  %".177" = alloca i32
  store i32 0, i32* %".177"
  %".180" = alloca i32
  store i32 0, i32* %".180"
  %"$phi132.0" = alloca {i32*, i32, i32, i32*}
  store {i32*, i32, i32, i32*} zeroinitializer, {i32*, i32, i32, i32*}* %"$phi132.0"
  %".219" = alloca {i32, i1}
  store {i32, i1} zeroinitializer, {i32, i1}* %".219"
  %".222" = alloca {i32*, i32, i32, i32*}
  store {i32*, i32, i32, i32*} zeroinitializer, {i32*, i32, i32, i32*}* %".222"
  %".248" = alloca {i32, i1}
  store {i32, i1} zeroinitializer, {i32, i1}* %".248"
  %".254" = alloca {i32, i1}
  store {i32, i1} zeroinitializer, {i32, i1}* %".254"
  %"$132for_iter.3" = alloca i1
  store i1 0, i1* %"$132for_iter.3"
  %"$phi134.1" = alloca i32
  store i32 0, i32* %"$phi134.1"
  %".275" = alloca {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".275"
  %".306" = alloca {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".306"
  %".337" = alloca {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".337"
  %".387" = alloca {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".387"
  br label %"B0"
B0:
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.strides", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"starts"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %"inserted.strides.1", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"columns"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.strides.2", {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"values"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.strides.3", {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"x"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %"inserted.strides.4", {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"y"
  %".58" = trunc i64 1 to i32
  %".59" = call i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()
  %".60" = sext i32 %".59" to i64
  %".61" = call i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()
  %".62" = sext i32 %".61" to i64
  %".63" = call i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()
  %".64" = sext i32 %".63" to i64
  %".65" = mul i64 %".62", %".64"
  %".66" = add i64 %".65", %".60"
  %".68" = load i64, i64* %"row"
  store i64 %".66", i64* %"row"
  %".70" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"y"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".71"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %".70", {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".71"
  %".75" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".71", i32 0, i32 2
  %".76" = load i64, i64* %".75"
  %".77" = load i64, i64* %"row"
  %".78" = icmp slt i64 %".77", %".76"
  %".80" = load i1, i1* %"$64pred"
  store i1 %".78", i1* %"$64pred"
  %".82" = load i1, i1* %"$64pred"
  br i1 %".82", label %"B66", label %"B204"
B66:
  %".84" = load i1, i1* %"$64pred"
  store i1 0, i1* %"$64pred"
  %".87" = load double, double* %"total.2"
  store double              0x0, double* %"total.2"
  %".89" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"starts"
  %".90" = load i64, i64* %"row"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".91"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %".89", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".91"
  %".95" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".91", i32 0, i32 5
  %".96" = getelementptr inbounds [1 x i64], [1 x i64]* %".95", i32 0, i32 0
  %".97" = load i64, i64* %".96", !range !1
  %".98" = insertvalue [1 x i64] undef, i64 %".97", 0
  %".99" = extractvalue [1 x i64] %".98", 0
  %".100" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".91", i32 0, i32 6
  %".101" = load [1 x i64], [1 x i64]* %".100"
  %".102" = extractvalue [1 x i64] %".101", 0
  %".103" = icmp slt i64 %".90", 0
  %".104" = add i64 %".90", %".99"
  %".105" = select  i1 %".103", i64 %".104", i64 %".90"
  %".106" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".91", i32 0, i32 5
  %".107" = getelementptr inbounds [1 x i64], [1 x i64]* %".106", i32 0, i32 0
  %".108" = load i64, i64* %".107", !range !1
  %".109" = insertvalue [1 x i64] undef, i64 %".108", 0
  %".110" = extractvalue [1 x i64] %".109", 0
  %".111" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".91", i32 0, i32 6
  %".112" = load [1 x i64], [1 x i64]* %".111"
  %".113" = extractvalue [1 x i64] %".112", 0
  %".114" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".91", i32 0, i32 4
  %".115" = load i32*, i32** %".114"
  %".116" = mul i64 %".105", 1
  %".117" = add i64 0, %".116"
  %".118" = getelementptr i32, i32* %".115", i64 %".117"
  %".119" = load i32, i32* %".118"
  %".120" = load i64, i64* %"row"
  %".121" = add nsw i64 %".120", 1
  %".122" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"starts"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".123"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %".122", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".123"
  %".127" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".123", i32 0, i32 5
  %".128" = getelementptr inbounds [1 x i64], [1 x i64]* %".127", i32 0, i32 0
  %".129" = load i64, i64* %".128", !range !1
  %".130" = insertvalue [1 x i64] undef, i64 %".129", 0
  %".131" = extractvalue [1 x i64] %".130", 0
  %".132" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".123", i32 0, i32 6
  %".133" = load [1 x i64], [1 x i64]* %".132"
  %".134" = extractvalue [1 x i64] %".133", 0
  %".135" = icmp slt i64 %".121", 0
  %".136" = add i64 %".121", %".131"
  %".137" = select  i1 %".135", i64 %".136", i64 %".121"
  %".138" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".123", i32 0, i32 5
  %".139" = getelementptr inbounds [1 x i64], [1 x i64]* %".138", i32 0, i32 0
  %".140" = load i64, i64* %".139", !range !1
  %".141" = insertvalue [1 x i64] undef, i64 %".140", 0
  %".142" = extractvalue [1 x i64] %".141", 0
  %".143" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".123", i32 0, i32 6
  %".144" = load [1 x i64], [1 x i64]* %".143"
  %".145" = extractvalue [1 x i64] %".144", 0
  %".146" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".123", i32 0, i32 4
  %".147" = load i32*, i32** %".146"
  %".148" = mul i64 %".137", 1
  %".149" = add i64 0, %".148"
  %".150" = getelementptr i32, i32* %".147", i64 %".149"
  %".151" = load i32, i32* %".150"
  %".152" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"starts"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"starts"
  store {i32, i32, i32} zeroinitializer, {i32, i32, i32}* %".154"
  %".157" = getelementptr inbounds {i32, i32, i32}, {i32, i32, i32}* %".154", i32 0, i32 0
  store i32 %".119", i32* %".157"
  %".159" = getelementptr inbounds {i32, i32, i32}, {i32, i32, i32}* %".154", i32 0, i32 1
  store i32 %".151", i32* %".159"
  %".161" = getelementptr inbounds {i32, i32, i32}, {i32, i32, i32}* %".154", i32 0, i32 2
  store i32 1, i32* %".161"
  %".163" = load {i32, i32, i32}, {i32, i32, i32}* %".154"
  store {i32, i32, i32} zeroinitializer, {i32, i32, i32}* %".164"
  store {i32, i32, i32} %".163", {i32, i32, i32}* %".164"
  store {i32*, i32, i32, i32*} zeroinitializer, {i32*, i32, i32, i32*}* %".168"
  %".171" = getelementptr inbounds {i32, i32, i32}, {i32, i32, i32}* %".164", i32 0, i32 0
  %".172" = load i32, i32* %".171"
  %".173" = getelementptr inbounds {i32, i32, i32}, {i32, i32, i32}* %".164", i32 0, i32 1
  %".174" = load i32, i32* %".173"
  %".175" = getelementptr inbounds {i32, i32, i32}, {i32, i32, i32}* %".164", i32 0, i32 2
  %".176" = load i32, i32* %".175"
  store i32 %".172", i32* %".177"
  %".182" = getelementptr inbounds {i32*, i32, i32, i32*}, {i32*, i32, i32, i32*}* %".168", i32 0, i32 0
  store i32* %".177", i32** %".182"
  %".184" = getelementptr inbounds {i32*, i32, i32, i32*}, {i32*, i32, i32, i32*}* %".168", i32 0, i32 1
  store i32 %".174", i32* %".184"
  %".186" = getelementptr inbounds {i32*, i32, i32, i32*}, {i32*, i32, i32, i32*}* %".168", i32 0, i32 2
  store i32 %".176", i32* %".186"
  %".188" = getelementptr inbounds {i32*, i32, i32, i32*}, {i32*, i32, i32, i32*}* %".168", i32 0, i32 3
  store i32* %".180", i32** %".188"
  %".190" = sub i32 %".174", %".172"
  %".191" = icmp sgt i32 %".190", 0
  %".192" = icmp sgt i32 %".176", 0
  %".193" = xor i1 %".191", %".192"
  %".194" = icmp eq i32 %".176", 0
  br i1 %".194", label %"B66.if", label %"B66.endif", !prof !2
B132:
  %".218" = load {i32*, i32, i32, i32*}, {i32*, i32, i32, i32*}* %"$phi132.0"
  store {i32, i1} zeroinitializer, {i32, i1}* %".219"
  store {i32*, i32, i32, i32*} zeroinitializer, {i32*, i32, i32, i32*}* %".222"
  store {i32*, i32, i32, i32*} %".218", {i32*, i32, i32, i32*}* %".222"
  %".226" = getelementptr inbounds {i32*, i32, i32, i32*}, {i32*, i32, i32, i32*}* %".222", i32 0, i32 3
  %".227" = load i32*, i32** %".226"
  %".228" = load i32, i32* %".227"
  %".229" = icmp sgt i32 %".228", 0
  %".230" = getelementptr inbounds {i32, i1}, {i32, i1}* %".219", i32 0, i32 1
  store i1 %".229", i1* %".230"
  br i1 %".229", label %"B132.if", label %"B132.endif"
B134:
  %".268" = load i1, i1* %"$132for_iter.3"
  store i1 0, i1* %"$132for_iter.3"
  %".270" = load i32, i32* %"$phi134.1"
  %".271" = load i32, i32* %"$phi134.1"
  store i32 0, i32* %"$phi134.1"
  %".273" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"values"
  %".274" = sext i32 %".270" to i64
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".275"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %".273", {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".275"
  %".279" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".275", i32 0, i32 5
  %".280" = getelementptr inbounds [1 x i64], [1 x i64]* %".279", i32 0, i32 0
  %".281" = load i64, i64* %".280", !range !1
  %".282" = insertvalue [1 x i64] undef, i64 %".281", 0
  %".283" = extractvalue [1 x i64] %".282", 0
  %".284" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".275", i32 0, i32 6
  %".285" = load [1 x i64], [1 x i64]* %".284"
  %".286" = extractvalue [1 x i64] %".285", 0
  %".287" = icmp slt i64 %".274", 0
  %".288" = add i64 %".274", %".283"
  %".289" = select  i1 %".287", i64 %".288", i64 %".274"
  %".290" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".275", i32 0, i32 5
  %".291" = getelementptr inbounds [1 x i64], [1 x i64]* %".290", i32 0, i32 0
  %".292" = load i64, i64* %".291", !range !1
  %".293" = insertvalue [1 x i64] undef, i64 %".292", 0
  %".294" = extractvalue [1 x i64] %".293", 0
  %".295" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".275", i32 0, i32 6
  %".296" = load [1 x i64], [1 x i64]* %".295"
  %".297" = extractvalue [1 x i64] %".296", 0
  %".298" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".275", i32 0, i32 4
  %".299" = load double*, double** %".298"
  %".300" = mul i64 %".289", 1
  %".301" = add i64 0, %".300"
  %".302" = getelementptr double, double* %".299", i64 %".301"
  %".303" = load double, double* %".302"
  %".304" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"columns"
  %".305" = sext i32 %".270" to i64
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".306"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} %".304", {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".306"
  %".310" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".306", i32 0, i32 5
  %".311" = getelementptr inbounds [1 x i64], [1 x i64]* %".310", i32 0, i32 0
  %".312" = load i64, i64* %".311", !range !1
  %".313" = insertvalue [1 x i64] undef, i64 %".312", 0
  %".314" = extractvalue [1 x i64] %".313", 0
  %".315" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".306", i32 0, i32 6
  %".316" = load [1 x i64], [1 x i64]* %".315"
  %".317" = extractvalue [1 x i64] %".316", 0
  %".318" = icmp slt i64 %".305", 0
  %".319" = add i64 %".305", %".314"
  %".320" = select  i1 %".318", i64 %".319", i64 %".305"
  %".321" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".306", i32 0, i32 5
  %".322" = getelementptr inbounds [1 x i64], [1 x i64]* %".321", i32 0, i32 0
  %".323" = load i64, i64* %".322", !range !1
  %".324" = insertvalue [1 x i64] undef, i64 %".323", 0
  %".325" = extractvalue [1 x i64] %".324", 0
  %".326" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".306", i32 0, i32 6
  %".327" = load [1 x i64], [1 x i64]* %".326"
  %".328" = extractvalue [1 x i64] %".327", 0
  %".329" = getelementptr inbounds {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %".306", i32 0, i32 4
  %".330" = load i32*, i32** %".329"
  %".331" = mul i64 %".320", 1
  %".332" = add i64 0, %".331"
  %".333" = getelementptr i32, i32* %".330", i64 %".332"
  %".334" = load i32, i32* %".333"
  %".335" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"x"
  %".336" = sext i32 %".334" to i64
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".337"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %".335", {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".337"
  %".341" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".337", i32 0, i32 5
  %".342" = getelementptr inbounds [1 x i64], [1 x i64]* %".341", i32 0, i32 0
  %".343" = load i64, i64* %".342", !range !1
  %".344" = insertvalue [1 x i64] undef, i64 %".343", 0
  %".345" = extractvalue [1 x i64] %".344", 0
  %".346" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".337", i32 0, i32 6
  %".347" = load [1 x i64], [1 x i64]* %".346"
  %".348" = extractvalue [1 x i64] %".347", 0
  %".349" = icmp slt i64 %".336", 0
  %".350" = add i64 %".336", %".345"
  %".351" = select  i1 %".349", i64 %".350", i64 %".336"
  %".352" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".337", i32 0, i32 5
  %".353" = getelementptr inbounds [1 x i64], [1 x i64]* %".352", i32 0, i32 0
  %".354" = load i64, i64* %".353", !range !1
  %".355" = insertvalue [1 x i64] undef, i64 %".354", 0
  %".356" = extractvalue [1 x i64] %".355", 0
  %".357" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".337", i32 0, i32 6
  %".358" = load [1 x i64], [1 x i64]* %".357"
  %".359" = extractvalue [1 x i64] %".358", 0
  %".360" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".337", i32 0, i32 4
  %".361" = load double*, double** %".360"
  %".362" = mul i64 %".351", 1
  %".363" = add i64 0, %".362"
  %".364" = getelementptr double, double* %".361", i64 %".363"
  %".365" = load double, double* %".364"
  %".366" = fmul double %".303", %".365"
  %".367" = load double, double* %"total.2"
  %".368" = fadd double %".367", %".366"
  %".369" = load double, double* %"total.2"
  store double %".368", double* %"total.2"
  br label %"B132"
B190:
  %".372" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"x"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"x"
  %".374" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"values"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"values"
  %".376" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"columns"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"columns"
  %".378" = load i32, i32* %"$phi134.1"
  store i32 0, i32* %"$phi134.1"
  %".380" = load {i32*, i32, i32, i32*}, {i32*, i32, i32, i32*}* %"$phi132.0"
  store {i32*, i32, i32, i32*} zeroinitializer, {i32*, i32, i32, i32*}* %"$phi132.0"
  %".382" = load i1, i1* %"$132for_iter.3"
  store i1 0, i1* %"$132for_iter.3"
  %".384" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"y"
  %".385" = load double, double* %"total.2"
  %".386" = load i64, i64* %"row"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".387"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} %".384", {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".387"
  %".391" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".387", i32 0, i32 5
  %".392" = getelementptr inbounds [1 x i64], [1 x i64]* %".391", i32 0, i32 0
  %".393" = load i64, i64* %".392", !range !1
  %".394" = insertvalue [1 x i64] undef, i64 %".393", 0
  %".395" = extractvalue [1 x i64] %".394", 0
  %".396" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".387", i32 0, i32 6
  %".397" = load [1 x i64], [1 x i64]* %".396"
  %".398" = extractvalue [1 x i64] %".397", 0
  %".399" = icmp slt i64 %".386", 0
  %".400" = add i64 %".386", %".395"
  %".401" = select  i1 %".399", i64 %".400", i64 %".386"
  %".402" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".387", i32 0, i32 5
  %".403" = getelementptr inbounds [1 x i64], [1 x i64]* %".402", i32 0, i32 0
  %".404" = load i64, i64* %".403", !range !1
  %".405" = insertvalue [1 x i64] undef, i64 %".404", 0
  %".406" = extractvalue [1 x i64] %".405", 0
  %".407" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".387", i32 0, i32 6
  %".408" = load [1 x i64], [1 x i64]* %".407"
  %".409" = extractvalue [1 x i64] %".408", 0
  %".410" = getelementptr inbounds {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %".387", i32 0, i32 4
  %".411" = load double*, double** %".410"
  %".412" = mul i64 %".401", 1
  %".413" = add i64 0, %".412"
  %".414" = getelementptr double, double* %".411", i64 %".413"
  store double %".385", double* %".414"
  %".416" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"y"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"y"
  %".418" = load double, double* %"total.2"
  store double 0.0, double* %"total.2"
  %".420" = load i64, i64* %"row"
  store i64 0, i64* %"row"
  ret void
B204:
  %".424" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"y"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"y"
  %".426" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"x"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"x"
  %".428" = load {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"values"
  store {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, double*, [1 x i64], [1 x i64]}* %"values"
  %".430" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"starts"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"starts"
  %".432" = load i64, i64* %"row"
  store i64 0, i64* %"row"
  %".434" = load {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"columns"
  store {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]} zeroinitializer, {i8*, i8*, i64, i64, i32*, [1 x i64], [1 x i64]}* %"columns"
  %".436" = load i1, i1* %"$64pred"
  store i1 0, i1* %"$64pred"
  ret void
B66.if:
  ret void
B66.endif:
  br i1 %".193", label %"B66.endif.if", label %"B66.endif.else"
B66.endif.if:
  %".198" = getelementptr inbounds {i32*, i32, i32, i32*}, {i32*, i32, i32, i32*}* %".168", i32 0, i32 3
  %".199" = load i32*, i32** %".198"
  store i32 0, i32* %".199"
  br label %"B66.endif.endif"
B66.endif.else:
  %".202" = srem i32 %".190", %".176"
  %".203" = sub i32 0, %".202"
  %".204" = select  i1 %".191", i32 %".202", i32 %".203"
  %".205" = icmp sgt i32 %".204", 0
  %".206" = sdiv i32 %".190", %".176"
  %".207" = select  i1 %".205", i32 1, i32 0
  %".208" = add i32 %".206", %".207"
  %".209" = getelementptr inbounds {i32*, i32, i32, i32*}, {i32*, i32, i32, i32*}* %".168", i32 0, i32 3
  %".210" = load i32*, i32** %".209"
  store i32 %".208", i32* %".210"
  br label %"B66.endif.endif"
B66.endif.endif:
  %".213" = load {i32*, i32, i32, i32*}, {i32*, i32, i32, i32*}* %".168"
  %".215" = load {i32*, i32, i32, i32*}, {i32*, i32, i32, i32*}* %"$phi132.0"
  store {i32*, i32, i32, i32*} %".213", {i32*, i32, i32, i32*}* %"$phi132.0"
  br label %"B132"
B132.if:
  %".233" = getelementptr inbounds {i32*, i32, i32, i32*}, {i32*, i32, i32, i32*}* %".222", i32 0, i32 0
  %".234" = load i32*, i32** %".233"
  %".235" = load i32, i32* %".234"
  %".236" = getelementptr inbounds {i32, i1}, {i32, i1}* %".219", i32 0, i32 0
  store i32 %".235", i32* %".236"
  %".238" = sub nsw i32 %".228", 1
  store i32 %".238", i32* %".227"
  %".240" = getelementptr inbounds {i32*, i32, i32, i32*}, {i32*, i32, i32, i32*}* %".222", i32 0, i32 2
  %".241" = load i32, i32* %".240"
  %".242" = add i32 %".235", %".241"
  %".243" = getelementptr inbounds {i32*, i32, i32, i32*}, {i32*, i32, i32, i32*}* %".222", i32 0, i32 0
  %".244" = load i32*, i32** %".243"
  store i32 %".242", i32* %".244"
  br label %"B132.endif"
B132.endif:
  %".247" = load {i32, i1}, {i32, i1}* %".219"
  store {i32, i1} zeroinitializer, {i32, i1}* %".248"
  store {i32, i1} %".247", {i32, i1}* %".248"
  %".252" = getelementptr inbounds {i32, i1}, {i32, i1}* %".248", i32 0, i32 0
  %".253" = load i32, i32* %".252"
  store {i32, i1} zeroinitializer, {i32, i1}* %".254"
  store {i32, i1} %".247", {i32, i1}* %".254"
  %".258" = getelementptr inbounds {i32, i1}, {i32, i1}* %".254", i32 0, i32 1
  %".259" = load i1, i1* %".258"
  %".261" = load i1, i1* %"$132for_iter.3"
  store i1 %".259", i1* %"$132for_iter.3"
  %".264" = load i32, i32* %"$phi134.1"
  store i32 %".253", i32* %"$phi134.1"
  %".266" = load i1, i1* %"$132for_iter.3"
  br i1 %".266", label %"B134", label %"B190"
}

declare i32 @"llvm.nvvm.read.ptx.sreg.tid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ntid.x"()

declare i32 @"llvm.nvvm.read.ptx.sreg.ctaid.x"()

@"llvm.used" = appending global [1 x i8*] [i8* bitcast (void (i8*, i8*, i64, i64, i32*, i64, i64, i8*, i8*, i64, i64, i32*, i64, i64, i8*, i8*, i64, i64, double*, i64, i64, i8*, i8*, i64, i64, double*, i64, i64, i8*, i8*, i64, i64, double*, i64, i64)* @"_ZN5bench6corpus5numba7kernels4spmvB3v14B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIiLi1E1C7mutable7alignedE5ArrayIiLi1E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE" to i8*)], section "llvm.metadata"
!nvvmir.version = !{ !0 }
!nvvm.annotations = !{ !3 }
!0 = !{ i32 2, i32 0, i32 3, i32 2 }
!1 = !{ i64 0, i64 9223372036854775807 }
!2 = !{ !"branch_weights", i32 1, i32 99 }
!3 = !{ void (i8*, i8*, i64, i64, i32*, i64, i64, i8*, i8*, i64, i64, i32*, i64, i64, i8*, i8*, i64, i64, double*, i64, i64, i8*, i8*, i64, i64, double*, i64, i64, i8*, i8*, i64, i64, double*, i64, i64)* @"_ZN5bench6corpus5numba7kernels4spmvB3v14B92cw51cXTLSUwv1sDUaKthqaNgoKmjgOR3W3CwAkMXLaJtQYkOIgxJU0gCqOkEJoHkbttqdVhoqlspQGNFHSgJ5BnXagIAE5ArrayIiLi1E1C7mutable7alignedE5ArrayIiLi1E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE5ArrayIdLi1E1C7mutable7alignedE", !"kernel", i32 1 }